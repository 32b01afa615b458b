-- Makes sure that a handler can keep nothing for the next call, which a reload or a replay would
-- lose. It runs with no budget, so it must never run a script's code.
local core = ...
local contents, lengths, metatables, owners = core.contents, core.lengths, core.metatables, core.owners

-- Each closure's code is read in full, and a loop can make any number of them.
local MAX_CODE_MIB = 64
local code_bytes = 0

local function frozen_length(t)
  return lengths[t]
end

-- Everything that can be reached from some values, each with the function that led to it.
function core.reach(roots)
  local reached, queue = {}, {}
  local function visit(value, holder)
    if (type(value) == "table" or type(value) == "function") and reached[value] == nil then
      reached[value], queue[#queue + 1] = holder, value
    end
  end
  visit(roots, false)
  for _, value in ipairs(queue) do
    if type(value) == "table" then
      visit(debug.getmetatable(value), reached[value])
      for key, held in next, value do
        visit(key, reached[value])
        visit(held, reached[value])
      end
    elseif string.sub(debug.getinfo(value, "S").source, 1, 1) == "@" then
      for i = 1, debug.getinfo(value, "u").nups do
        visit(select(2, debug.getupvalue(value, i)), value)
      end
    end
  end
  return reached
end

local function place(holder, line)
  local info = holder and debug.getinfo(holder, "S")
  return info and string.sub(info.source, 2) .. ":" .. (line or info.linedefined) or "scripts"
end

local function complaint(value, holder, library)
  if type(value) == "table" then
    local metatable = debug.getmetatable(value)
    return metatable and rawget(metatable, "__mode") ~= nil
      and place(holder) .. ": __mode is not allowed, since no two runs collect garbage alike"
  end
  local source = debug.getinfo(value, "S").source
  if string.sub(source, 1, 1) == "@" then
    local code = string.dump(value)
    code_bytes = code_bytes + #code
    local variable, line = core.assignment(code)
    return variable and place(value, line) .. ": this would change '" .. variable
      .. "', a local that outlives the call; use set_variable to keep a value"
  end
  return source == "=throng" and library[value] == nil
    and place(holder) .. ": an iterator that was made while scripts loaded cannot be kept"
end

local function empty(t)
  local held = {}
  lengths[t] = rawlen(t)
  for key, value in next, t do
    held[key] = value
    rawset(t, key, nil)
  end
  contents[t], owners[held], metatables[t] = held, t, debug.getmetatable(t)
end

local function guard(t)
  local metatable = {}
  if metatables[t] then
    for key, value in next, contents[metatables[t]] do
      metatable[key] = value
    end
  end
  local inherited = metatable.__index
  if type(inherited) == "function" then
    setmetatable(contents[t], { __index = function(_, key) return inherited(t, key) end })
  elseif inherited ~= nil then
    setmetatable(contents[t], { __index = inherited })
  end
  metatable.__index, metatable.__newindex, metatable.__gc = contents[t], core.refuse, nil
  metatable.__len = metatable.__len or frozen_length
  debug.setmetatable(t, metatable)
end

-- Freezes every table that can be reached, or else says what stands in the way.
function core.freeze_from(roots, library)
  local reached, complaints = core.reach(roots), {}
  for value, holder in next, reached do
    complaints[#complaints + 1] = complaint(value, holder, library) or nil
    if code_bytes > MAX_CODE_MIB << 20 then
      return "scripts: loading made more than " .. MAX_CODE_MIB .. " MiB of functions"
    end
  end
  if #complaints > 0 then
    table.sort(complaints)
    return complaints[1]
  end
  for value in next, reached do
    if type(value) == "table" then
      empty(value)
    end
  end
  for t in next, contents do
    guard(t)
  end
end
