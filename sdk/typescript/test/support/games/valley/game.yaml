# Its colours are garish, so that tests can tell its parts apart in a picture.
version: 1
name: Valley
