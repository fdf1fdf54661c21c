// Scripts that try to do harm, by mistake or not. Each is for a tile that the player walks into.
#pragma once

#include <array>
#include <ostream>

namespace phasewright::testing {

struct UnsafeScript {
    const char* name;
    const char* text;
    /// What its error says, and on which line.
    const char* words;
    int line = 1;

    friend std::ostream& operator<<(std::ostream& out, const UnsafeScript& script) {
        return out << script.name;
    }
};

inline constexpr std::array unsafe_scripts = std::to_array<UnsafeScript>({
    {"endless_loop", "function bump()\n  while true do end\nend", "runs too long", 2},
    {"endless_loop_while_loading", "\nrepeat until false", "runs too long", 2},
    {"loop_round_pcall",
     "function bump() while true do pcall(function() while true do end end) end end",
     "runs too long"},
    {"loop_round_xpcall",
     "local function spin() while true do end end function bump() while true do xpcall(spin, spin) "
     "end end",
     "runs too long"},
    {"huge_string", "function bump()\n  local s = string.rep('x', 1 << 30)\nend", "too much memory",
     2},
    {"doubling_string", "function bump() local s = 'x' while true do s = s .. s end end",
     "too much memory"},
    {"memory_round_pcall", "function bump() while true do pcall(string.rep, 'x', 1 << 30) end end",
     "too much memory"},
    {"empty_string_repeated", "function bump() string.rep('', 1 << 50) end", "too long"},
    {"growing_table",
     "function bump() local s, t = ('x'):rep(60000), {} while true do t[#t + 1] = s .. #t end end",
     "too much memory"},
    {"slow_pattern", "function bump()\n  ('a'):rep(40):find(('a*'):rep(20) .. 'b')\nend",
     "too long", 2},
    {"slow_optional_pattern",
     "function bump() string.match(('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40)) end",
     "too long"},
    {"slow_patterns_in_a_loop",
     "function bump() local s = ('a'):rep(2000) while true do s:gsub('a*b', '') end end",
     "too long"},
    {"slow_comparisons",
     "function bump() local a, b = ('x'):rep(60000), ('x'):rep(60000) while a <= b do end end",
     "runs too long"},
    {"long_table_move", "function bump() table.move({}, 1, 1 << 50, 2) end", "too long"},
    {"endless_calls_of_the_game", "function bump() while true do game.find('.') end end",
     "runs too long"},
    {"deep_recursion", "local function f()\n  return 1 + f()\nend\nfunction bump() f() end", "deep",
     2},
    {"recursion_through_pcall", "local function f() pcall(f) f() end function bump() f() end", ""},
    {"recursion_through_gsub", "local function f() ('a'):gsub('a', f) end function bump() f() end",
     "overflow"},
    {"load_other_code", "function bump() return load('return 1') end", "reaches no file"},
    {"state_in_a_local", "local count = 0\nfunction bump() count = count + 1 end", "game.vars", 2},
    {"state_in_a_global", "function bump()\n  count = 1\nend", "game.vars", 2},
    {"state_in_a_global_of_the_file", "count = 0\nfunction bump() count = count + 1 end",
     "game.vars", 2},
    {"state_in_a_table", "local t = { { n = 0 } }\nfunction bump() t[1].n = 1 end", "game.vars", 2},
    {"state_in_a_closure",
     "local function counter() local n = 0 return function() n = n + 1 end end\nlocal count = "
     "counter()\nfunction bump() count() end",
     "game.vars", 3},
    {"state_in_the_library", "function bump() math.count = 1 end", "game.vars"},
    {"state_in_the_fields", "function bump(cell) cell.fields.count = 1 end", "game.vars"},
    {"state_in_an_iterator", "local letters = ('abc'):gmatch('.') function bump() letters() end",
     "game.vars"},
    {"text_in_vars", "function bump() game.vars.name = 'x' end", "whole numbers"},
    {"open_a_file", "function bump()\n  io.open('made-by-script', 'w')\nend", "reaches no file", 2},
    {"run_a_program", "function bump() os.execute('true') end", "reaches no file"},
    {"read_the_clock", "function bump() return os.time() > 0 end", "reaches no file"},
    {"require_other_code", "require 'io'", "reaches no file"},
    {"run_another_file", "dofile('other.lua')", "reaches no file"},
    {"compiled_code", "\x1bLua", "binary"},
    {"change_the_strings_metatable", "function bump() getmetatable('').__index = {} end",
     "getmetatable"},
    {"syntax_error", "function bump()\n  if then\nend", "unexpected symbol", 2},
    {"error_with_a_table", "function bump() error({}) end", "no text"},
});

} // namespace phasewright::testing
