-- Ordered iteration, and table functions whose loops are Lua's, where the budget counts them.
local core = ...
local env, contents, expect, integer = core.env, core.contents, core.expect, core.integer

-- Work in C is too little to pay for below this many elements.
local FREE = 32

local function sort_plainly(list)
  local count = #list
  if count > FREE then
    core.charge(count * 10)
  end
  table.sort(list)
end

-- Numbers, strings, false, true, then entities by id. Lua's own order differs from state to state,
-- so nothing here may take more or fewer instructions because of it.
local function ordered_keys(t)
  local keys, strings, ids, entities, other, others = {}, {}, {}, nil, nil, 0
  for key in next, t do
    local kind = type(key)
    if kind == "number" then
      keys[#keys + 1] = key
    elseif kind == "string" then
      strings[#strings + 1] = key
    elseif kind == "userdata" and getmetatable(key) == "Entity" then
      local id = key:id()
      entities = entities or {}
      ids[#ids + 1], entities[id] = id, key
    elseif kind ~= "boolean" then
      other, others = key, others + 1
    end
  end
  if others > 1 then
    error("keys that are tables or functions have no order; keep them in a list")
  end
  sort_plainly(keys)
  sort_plainly(strings)
  table.move(strings, 1, #strings, #keys + 1, keys)
  if rawget(t, false) ~= nil then
    keys[#keys + 1] = false
  end
  if rawget(t, true) ~= nil then
    keys[#keys + 1] = true
  end
  if entities then
    sort_plainly(ids)
    for i = 1, #ids do
      keys[#keys + 1] = entities[ids[i]]
    end
  end
  keys[#keys + 1] = other
  return keys
end

-- The first entry after a position that has not been cleared meanwhile.
local function after(t, keys, position)
  for i = position + 1, #keys do
    local value = rawget(t, keys[i])
    if value ~= nil then
      return i, keys[i], value
    end
  end
  return #keys
end

function env.pairs(t)
  expect("table", t, 1, "pairs")
  local metatable = debug.getmetatable(t)
  local custom = metatable and rawget(metatable, "__pairs")
  if custom then
    local iterator, state, first = custom(t)
    return iterator, state, first
  end
  local held = contents[t] or t
  local keys, position = ordered_keys(held), 0
  return function()
    local key, value
    position, key, value = after(held, keys, position)
    return key, value
  end, t, nil
end

local function position_of(keys, key)
  for i = 1, #keys do
    if rawequal(keys[i], key) then
      return i
    end
  end
end

-- `core.walks` remembers how far each table has been walked, until the call ends.
function env.next(t, key)
  expect("table", t, 1, "next")
  t = contents[t] or t
  core.walks = core.walks or {}
  local walk = core.walks[t]
  local position = key ~= nil and walk
    and (rawequal(walk.keys[walk.position], key) and walk.position or position_of(walk.keys, key))
  if not position then
    local keys = ordered_keys(t)
    position = key == nil and 0 or position_of(keys, key) or error("invalid key to 'next'")
    walk = { keys = keys }
    core.walks[t] = walk
  end
  local value
  walk.position, key, value = after(t, walk.keys, position)
  if key == nil then
    return nil
  end
  return key, value
end

env.table.pack = table.pack

local function length(t, name)
  expect("table", t, 1, name)
  return math.tointeger(#t) or error("object length is not an integer")
end

function env.table.insert(t, ...)
  local last, count, position, value = length(t, "insert"), select("#", ...), ...
  if count == 1 then
    t[last + 1] = position
    return
  elseif count ~= 2 then
    error("wrong number of arguments to 'insert'")
  end
  position = integer(position, 2, "insert")
  if position < 1 or position > last + 1 then
    core.bad(2, "insert", "position out of bounds")
  end
  for i = last, position, -1 do
    t[i + 1] = t[i]
  end
  t[position] = value
end

function env.table.remove(t, position)
  local last = length(t, "remove")
  position = integer(position, 2, "remove", last)
  if position ~= last and (position < 1 or position > last + 1) then
    core.bad(2, "remove", "position out of bounds")
  end
  local value = t[position]
  for i = position, last - 1 do
    t[i] = t[i + 1]
  end
  t[math.max(position, last)] = nil
  return value
end

local function move(from, first, last, start, to)
  local shift = start - first
  if shift > 0 and start <= last and rawequal(from, to) then
    for i = last, first, -1 do
      to[i + shift] = from[i]
    end
  else
    for i = first, last do
      to[i + shift] = from[i]
    end
  end
  return to
end

function env.table.move(from, first, last, start, to)
  to = to == nil and from or to
  expect("table", from, 1, "move")
  expect("table", to, 5, "move")
  return move(from, integer(first, 2, "move"), integer(last, 3, "move"), integer(start, 4, "move"), to)
end

function env.table.concat(t, separator, first, last)
  last = last == nil and length(t, "concat") or integer(last, 4, "concat")
  first = integer(first, 3, "concat", 1)
  return table.concat(move(t, first, last, first, {}), separator, first, last)
end

function env.table.unpack(t, first, last)
  last = last == nil and length(t, "unpack") or integer(last, 3, "unpack")
  first = integer(first, 2, "unpack", 1)
  return table.unpack(move(t, first, last, first, {}), first, last)
end

local function less(a, b)
  return a < b
end

-- A merge sort, so equal elements keep their order. Lua's own picks pivots by the clock.
function env.table.sort(t, before)
  local count = length(t, "sort")
  before = before or less
  expect("function", before, 2, "sort")
  local from, to, width = move(t, 1, count, 1, {}), {}, 1
  while width < count do
    for start = 1, count, 2 * width do
      local left, right = start, start + width
      local middle, last = right, math.min(right + width - 1, count)
      for i = start, last do
        if right <= last and (left == middle or before(from[right], from[left])) then
          to[i], right = from[right], right + 1
        else
          to[i], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  move(from, 1, count, 1, t)
end
