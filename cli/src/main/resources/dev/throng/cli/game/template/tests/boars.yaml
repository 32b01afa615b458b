# yaml-language-server: $schema=../schemas/tests.schema.json
#
# `throng test` plays every scenario in this folder, on a fake clock.
version: 1

scenarios:
  - name: three boars are worth a level and three tusks
    steps:
      - {fight: boar, times: 3}
      - pickUp: all
      - expect: {level: 2, notice: now have 3}
      - relog: 1h
      - expect: {items: {tusk: 3, coin: 3 to 9}}
