"""The commands that Redis's ACL must allow. The health check tests them, so a refusal is found before play."""

import json

from .redis_listener import CHANNEL

PROBE_KEY = "roundtale:ping"
MARK_KEY = "roundtale:store"
"""Written when a server starts. If it is missing later, Redis has lost its data."""
_ROOM, _NOTE = "roundtale:{room}:state", "roundtale:note:key"
_USED = (
    f"EVALSHA sha 1 {_ROOM}",
    f"HGET {_ROOM} field",
    f"HGETALL {_ROOM}",
    f"HKEYS {_ROOM}",
    f"HSET {_ROOM} field value",
    f"HDEL {_ROOM} field",
    f"ZADD {_ROOM} 1 value",
    f"ZRANGE {_ROOM} 0 1",
    f"ZREMRANGEBYSCORE {_ROOM} 0 1",
    f"DEL {_ROOM}",
    f"UNLINK {_ROOM}",
    f"SET {_NOTE} value",
    f"GETDEL {_NOTE}",
    f"INCR {_NOTE}",
    f"EXPIRE {_NOTE} 1",
    f"PUBLISH {CHANNEL}room message",
    f"SUBSCRIBE {CHANNEL}room",
    f"UNSUBSCRIBE {CHANNEL}room",
    "SCAN 0",
)
# Redis 6 has no `acl_check_cmd`.
_REFUSED = """
local refused = {}
for _, words in ipairs(cjson.decode(ARGV[1])) do
  if redis.acl_check_cmd and not redis.acl_check_cmd(unpack(words)) then refused[#refused + 1] = words[1] end
end
return table.concat(refused, ', ')
"""
LIST_REFUSED_COMMANDS = ("EVAL", _REFUSED, 1, PROBE_KEY, json.dumps([command.split() for command in _USED]))
