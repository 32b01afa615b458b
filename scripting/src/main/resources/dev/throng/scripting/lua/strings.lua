-- The string library, with patterns matched by the server so that backtracking is paid for.
local core = ...
local env, integer = core.env, core.integer

local MAX_BYTES = 1 << 20
local NO_END = -1

core.allow("string", "byte char len lower reverse sub upper")
core.allow("utf8", "char charpattern codepoint codes len offset")

local metatable = getmetatable("")
metatable.__index = env.string
metatable.__metatable = "string"

local function text(value, position, name)
  if type(value) == "number" then
    return tostring(value)
  end
  core.expect("string", value, position, name)
  return value
end

function env.string.rep(s, count, separator)
  s, count = text(s, 1, "rep"), integer(count, 2, "rep")
  separator = separator == nil and "" or text(separator, 3, "rep")
  if #s + #separator == 0 then
    return "" -- Lua would still go round `count` times.
  elseif count > (MAX_BYTES + #separator) // (#s + #separator) then
    error("a string may have at most 1,048,576 bytes")
  end
  return string.rep(s, count, separator)
end

function env.string.format(form, ...)
  form = text(form, 1, "format")
  if string.find(form, "p", 1, true) then
    for conversion in string.gmatch(form, "%%[-+ #%d.]*(.?)") do
      if conversion == "p" then
        error("'%p' is not allowed, since an address would differ in a replay")
      end
    end
  end
  local values = table.pack(...)
  for i = 1, values.n do
    local kind = type(values[i])
    if kind == "table" or kind == "function" then
      values[i] = core.show(values[i])
    end
  end
  return string.format(form, table.unpack(values, 1, values.n))
end

-- The subject, the pattern, and how many bytes to skip.
local function arguments(name, s, pattern, start)
  s, start = text(s, 1, name), integer(start, 3, name, 1)
  return s, text(pattern, 2, name), start > 0 and start - 1 or start < 0 and math.max(#s + start, 0) or 0
end

local function found(first, ...)
  if first then
    return first, ...
  end
  return nil
end

-- The captures of a match, or else all of it.
local function captured(s, first, last, ...)
  if not first then
    return nil
  elseif ... == nil then
    return string.sub(s, first, last)
  end
  return ...
end

function env.string.find(s, pattern, start, plain)
  s, pattern, start = arguments("find", s, pattern, start)
  if plain or not string.find(pattern, "[%^$*+?.([%%-]") then
    return found(core.find(s, pattern, start))
  end
  return found(core.match(s, pattern, start, NO_END, true))
end

function env.string.match(s, pattern, start)
  s, pattern, start = arguments("match", s, pattern, start)
  return captured(s, core.match(s, pattern, start, NO_END, true))
end

function env.string.gmatch(s, pattern, start)
  s, pattern, start = arguments("gmatch", s, pattern, start)
  local previous = NO_END
  local function advance(first, last, ...)
    if first then
      start, previous = last, last
    end
    return captured(s, first, last, ...)
  end
  return function()
    return advance(core.match(s, pattern, start, previous, false))
  end
end

local function expand(template, whole, ...)
  local captures = { [0] = whole, ... }
  return (string.gsub(template, "%%(.?)", function(code)
    if code == "%" then
      return code
    elseif not string.find(code, "%d") then
      error("invalid use of '%' in replacement string")
    end
    return captures[tonumber(code)] or error("invalid capture index %" .. code .. " in replacement string")
  end))
end

-- Where a match is, and what takes its place.
local function replace(s, replacement, first, last, ...)
  if not first then
    return
  end
  local whole, kind = string.sub(s, first, last), type(replacement)
  local new
  if kind == "string" then
    new = expand(replacement, whole, captured(s, first, last, ...))
  elseif kind == "table" then
    new = replacement[(captured(s, first, last, ...))]
  else
    new = replacement(captured(s, first, last, ...))
  end
  if new and type(new) ~= "string" and type(new) ~= "number" then
    error("invalid replacement value (a " .. type(new) .. ")")
  end
  return first, last, new or whole
end

function env.string.gsub(s, pattern, replacement, most)
  s, pattern, most = text(s, 1, "gsub"), text(pattern, 2, "gsub"), integer(most, 4, "gsub", math.maxinteger)
  if type(replacement) ~= "table" and type(replacement) ~= "function" then
    replacement = text(replacement, 3, "gsub")
  end
  if string.sub(pattern, 1, 1) == "^" then
    most = math.min(most, 1)
  end
  local pieces, count, done, previous = {}, 0, 0, NO_END
  while count < most do
    local first, last, new = replace(s, replacement, core.match(s, pattern, done, previous, true))
    if not first then
      break
    end
    pieces[#pieces + 1] = string.sub(s, done + 1, first - 1)
    pieces[#pieces + 1] = new
    count, done, previous = count + 1, last, last
  end
  pieces[#pieces + 1] = string.sub(s, done + 1)
  return table.concat(pieces), count
end
