-- For wrk: one request in five writes. Its arguments are a bearer token, a fortress as JSON,
-- the number of fortresses, and a seed.
local token, fortress, count

function init(arguments)
  token, fortress, count = "Bearer " .. arguments[1], arguments[2], tonumber(arguments[3])
  math.randomseed(tonumber(arguments[4]))
end

function request()
  local id, roll = string.format("%012d", math.random(count)):gsub("[01]", { ["0"] = "b", ["1"] = "c" }), math.random(20)
  local signed_in = { Authorization = token, ["Content-Type"] = "application/json" }
  if roll <= 1 then return wrk.format("POST", "/api/v1/fortresses", signed_in, fortress) end
  if roll <= 2 then return wrk.format("PUT", "/api/v1/fortresses/" .. id .. "/like", signed_in) end
  if roll <= 4 then return wrk.format("POST", "/api/v1/fortresses/" .. id .. "/plays") end
  if roll <= 6 then return wrk.format("GET", "/?name=" .. math.random(1000)) end
  if roll <= 8 then return wrk.format("GET", "/", signed_in) end
  if roll <= 12 then return wrk.format("GET", "/") end
  return wrk.format("GET", "/f/" .. id)
end
