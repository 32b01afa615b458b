-- How scripts are loaded, say what they handle, and are called.
local core = ...
local env, expect = core.env, core.expect

local scripts, by_name, handlers = {}, {}, {}
local loading = true

function core.add(folded_name, name, chunk)
  debug.setupvalue(chunk, 1, env)
  local script = { name = name, chunk = chunk }
  scripts[#scripts + 1], by_name[folded_name], by_name[string.lower(name)] = script, script, script
end

local function run(script)
  if script.running then
    error("'" .. script.name .. "' is required while it is still loading")
  elseif script.value == nil then
    script.running = true
    local value = script.chunk(script.name)
    script.running, script.value = false, value == nil or value
  end
  return script.value
end

function env.require(name)
  expect("string", name, 1, "require")
  local folded = string.lower(name)
  local path = string.gsub(string.gsub(folded, "%.lua$", ""), "[.\\]", "/")
  local script = by_name[folded] or by_name[path] or by_name[path .. "/init"]
  return run(script or error("there is no script called scripts/" .. path .. ".lua"))
end

local function register(name, position, handler, ...)
  if not loading then
    error("'" .. name .. "' works only while scripts load, not in a handler")
  end
  expect("function", handler, position, name)
  handlers[#handlers + 1] = handler
  core[name](#handlers, ...)
end

function env.on(event, subject, handler)
  expect("string", event, 1, "on")
  if handler == nil and type(subject) ~= "string" then
    register("on", 2, subject, event)
  else
    if subject ~= nil then
      expect("string", subject, 2, "on")
    end
    register("on", 3, handler, event, subject)
  end
end

function env.state(npc, name, handler)
  expect("string", npc, 1, "state")
  expect("string", name, 2, "state")
  register("state", 3, handler, npc, name)
end

function env.damage_formula(formula)
  register("damage_formula", 1, formula)
end

local library = core.reach(env)

function core.load()
  for _, script in ipairs(scripts) do
    script.running = false -- One that failed inside a pcall gets to fail again.
    run(script)
  end
end

function core.freeze()
  loading = false
  local roots = table.move(handlers, 1, #handlers, 3, { env, debug.getmetatable("").__index })
  for _, script in ipairs(scripts) do
    roots[#roots + 1], script.chunk = script.value, nil
  end
  return core.freeze_from(roots, library)
end

function core.enter(number, zone, subject)
  core.walks = nil
  return handlers[number](zone, subject)
end
