-- The globals that scripts get: an allow-list, with the unsafe functions written again.
-- A script may replace anything in `env`, so the library never calls through it.
-- `core` holds the server's functions, and whatever the parts of this library share.
local core = ...

local env = {
  _VERSION = _VERSION, assert = assert, error = error, ipairs = ipairs, rawequal = rawequal,
  select = select, tonumber = tonumber, type = type,
  math = {}, string = {}, table = {}, utf8 = {},
}
env._G = env
core.env = env

-- A frozen table is empty, and these have what it held.
local contents, lengths, metatables = {}, {}, {}
core.contents, core.lengths, core.metatables = contents, lengths, metatables

-- From a frozen table's contents back to the table.
local owners = {}
core.owners = owners

function core.allow(library, names)
  for name in string.gmatch(names, "%S+") do
    env[library][name] = _G[library][name]
  end
end

local function bad(position, name, problem)
  error(string.format("bad argument #%d to '%s' (%s)", position, name, problem))
end
core.bad = bad

local function expect(kind, value, position, name)
  if type(value) ~= kind then
    bad(position, name, kind .. " expected, got " .. type(value))
  end
end
core.expect = expect

function core.integer(value, position, name, default)
  if value == nil and default then
    return default
  end
  return math.tointeger(value) or bad(position, name,
    tonumber(value) and "number has no integer representation" or "number expected, got " .. type(value))
end

-- Text

local function show(value)
  local kind = type(value)
  if kind == "table" or kind == "function" then
    local metatable = debug.getmetatable(value)
    if not (metatable and rawget(metatable, "__tostring")) then
      return kind -- Its address would differ in a replay.
    end
  end
  return tostring(value)
end
env.tostring, core.show = show, show

function env.print(...)
  local words = table.pack(...)
  for i = 1, words.n do
    words[i] = show(words[i])
  end
  core.log(table.concat(words, "\t"))
end

-- Errors

function core.explain(problem)
  return core.locate(show(problem))
end

-- Blames the script's line, and not this library's.
local function relocate(problem)
  if type(problem) == "string" and string.sub(problem, 1, 7) == "throng:" then
    return core.locate(problem)
  end
  return problem
end

local function protected(action, ...)
  return xpcall(action, relocate, ...)
end
env.pcall = protected

-- The handler runs after the stack has unwound, since Lua may call one with the hooks off.
local function handle(handler, ok, ...)
  if ok then
    return true, ...
  end
  return false, (select(2, protected(handler, (...))))
end

function env.xpcall(action, handler, ...)
  expect("function", handler, 2, "xpcall")
  return handle(handler, protected(action, ...))
end

-- Raw access and metatables

-- The usual constructor says `self.__index = self`. A frozen class is lent that until the call ends.
local borrowers = {}

function core.take_back_loans()
  for held in next, borrowers do
    held.__index, borrowers[held] = nil, nil
  end
end

function core.refuse(frozen, key, value)
  local held = contents[frozen]
  if key ~= nil and rawequal(rawget(held, key), value) then
    return
  elseif key == "__index" and rawequal(value, frozen) and rawget(held, key) == nil then
    core.note_loan()
    borrowers[held] = true
    held.__index = frozen
    return
  end
  local name = type(key) == "string" and "'" .. key .. "'" or "[" .. show(key) .. "]"
  error("cannot set " .. (rawequal(frozen, env)
    and "the global " .. name .. " in a handler; make it local, or use set_variable"
    or name .. " in a table that was made while scripts loaded; use set_variable to keep a value"))
end

function env.rawget(t, key)
  return rawget(contents[t] or t, key)
end

function env.rawlen(t)
  return lengths[t] or rawlen(t)
end

function env.rawset(t, key, value)
  if contents[t] then
    core.refuse(t, key, value)
    return t
  end
  return rawset(t, key, value)
end

function env.setmetatable(t, metatable)
  if contents[t] then
    error("cannot set the metatable of a table that was made while scripts loaded")
  end
  metatable = contents[metatable] or metatable
  -- Lua runs a finaliser with the hooks off.
  if type(metatable) == "table" and (rawget(metatable, "__gc") ~= nil or rawget(metatable, "__mode") ~= nil) then
    error("__gc and __mode are not allowed, since no two runs collect garbage alike")
  end
  return setmetatable(t, metatable)
end

function env.getmetatable(value)
  if contents[value] and rawget(debug.getmetatable(value), "__metatable") == nil then
    return metatables[value]
  end
  local metatable = getmetatable(value)
  return owners[metatable] or metatable
end

-- Numbers

core.allow("math", [[abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min
  mininteger modf pi rad sin sqrt tan tointeger type ult]])

function env.math.random(least, most)
  if least == nil then
    return core.random()
  elseif most == nil then
    least, most = 1, core.integer(least, 1, "random")
  else
    least, most = core.integer(least, 1, "random"), core.integer(most, 2, "random")
  end
  if least > most then
    bad(2, "random", "interval is empty")
  end
  return core.random(least, most)
end
