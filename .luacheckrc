std = "lua54"
read_globals = { "on", "state", "damage_formula" }
exclude_files = { "**/node_modules", "**/target", "**/.throng" }

-- A handler names both its arguments, so that a reader sees what it is given.
ignore = { "212/zone", "212/event" }

-- A stub declares functions and gives them no bodies.
files["typings"] = { globals = { "on", "state", "damage_formula" }, ignore = { "212", "241" } }
