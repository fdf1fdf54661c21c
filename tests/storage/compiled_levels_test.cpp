// Saves levels into programs, and has each language's own compiler say what they now hold.
#include "tests/storage/saving.h"
#include "tests/support/basic.h"

#include <gtest/gtest.h>

namespace phasewright::storage {
namespace {

/// Its level is 5x3 with a wall round it, and it prints the rows.
struct LevelProgram {
    std::string name;
    std::string file;
    std::string text;
    /// For sh, with the file as $0.
    std::string command;
    /// Painted along the middle row.
    std::string glyphs = R"("\')";
    /// Whether it is too large for scripts/packages, and runs only where it is installed.
    bool optional = false;
};

const std::string build_c = "gcc -Wall -Werror $0 && ./a.out";
const std::string build_cpp = "g++ -Wall -Werror $0 && ./a.out";
const std::string build_pascal = "fpc $0 >&2 && ./a";

const std::vector<LevelProgram> level_programs{
    {"CStrings", "a.c", R"(#include <stdio.h>
#define ROWS 3
const char map[ROWS][6] = {"#####", /* top */
                           "#...#",
                           "#####"};
int main(void) { for (int y = 0; y < ROWS; ++y) puts(map[y]); })",
     build_c},
    {"CCharacters", "a.c", R"(#include <stdio.h>
enum { W = 5, H = 3 };
char map[H * W] = {'#','#','#','#','#','#','.','.',
                   '.','#','#','#','#','#','#'};
int main(void) { for (int y = 0; y < H; ++y) printf("%.*s\n", W, map + y * W); })",
     build_c},
    {"CHexadecimal", "a.c", R"(#include <stdio.h>
#define W 5
#define H 3
unsigned char map[H][W] = {
    {0x01, 0x01, 0x01, 0x01, 0x01}, // 0
    {0x01, 0x00, 0x00, 0x00, 0x01}, // 1
    {0x01, 0x01, 0x01, 0x01, 0x01}  // 2
};
int main(void) { for (int i = 0; i < W * H; ++i) printf(i % W + 1 < W ? "%d" : "%d\n", map[i / W][i % W]); })",
     build_c, "789"},
    {"CppRawString", "a.cpp", R"x(#include <cstdio>
const char* level = R"(#####
#...#
#####)";
int main() { std::puts(level); })x",
     build_cpp},
    {"PythonList", "a.py",
     "level = ['#####',\n         \"#...#\",\n         '#####']\nprint('\\n'.join(level))\n",
     "python3 -W error $0"},
    {"PythonBlock", "a.py", "level = \"\"\"\\\n#####\n#...#\n#####\"\"\"\nprint(level)\n",
     "python3 -W error $0"},
    {"LuaList", "a.lua",
     "local map = {\n  '#####', -- top\n  '#...#',\n  '#####',\n}\nprint(table.concat(map, '\\n'))",
     "lua5.4 $0"},
    {"LuaBlock", "a.lua", "map = [[\n#####\n#...#\n#####]]\nprint(map)", "lua5.4 $0"},
    {"JavaScriptTemplate", "a.js", "const map = `\n#####\n#...#\n#####`;\nconsole.log(map.trim());",
     "node $0", "${`"},
    {"JavaScriptList", "a.js",
     "const map = [\n'#####'\n, '#...#'\n, '#####'];\nconsole.log(map.join('\\n'));", "node $0"},
    {"Json", "a.json", R"({"width": 5, "height": 3, "map": ["#####", "#...#", "#####"]})",
     R"x(python3 -c "import json; a = json.load(open('$0')); [print(a['map'][y][:a['width']]) for y in range(a['height'])]")x"},
    {"Pascal", "a.pas", R"(const Map: array[0..2] of string[5] = (
  '#####', { top }
  '#...#',
  '#####');
var y: integer;
begin for y := 0 to High(Map) do writeln(Map[y]) end.)",
     build_pascal},
    {"Basic", "a.bas",
     "10 W = 5: H = 3\r\n20 FOR Y = 1 TO H: READ R$: PRINT LEFT$(R$, W): NEXT\r\n"
     "25 REM the map\r\n30 DATA \"#####\"\r\n40 DATA \"#...#\"\r\n50 DATA \"#####\"\r\n",
     "", R"(,\')"},
    {"Z80", "a.asm", "map:\n db \"#####\",10\n db \"#...#\",10 ; x\n db \"#####\",10\n",
     "pasmo $0 a.bin && cat a.bin"},
    {"Nasm", "a.asm", "map: db '#####', 10\n db '#...#', 10\n db '#####', 10\n",
     "nasm $0 -o a.bin && cat a.bin"},
    {"Java", "A.java", R"(class A {
    static final char[][] MAP = {{'#','#','#','#','#'}, {'#','.','.','.','#'}, {'#','#','#','#','#'}};
    public static void main(String[] a) { for (char[] row : MAP) System.out.println(row); }
})",
     "javac $0 && java A", R"("\')", true},
    {"CSharp", "a.cs", R"(class A {
    static string[] map = new string[3] {
        @"#####",
        @"#...#",
        @"#####" };
    static void Main() { foreach (var row in map) System.Console.WriteLine(row); }
})",
     "mcs $0 && mono a.exe", R"("\')", true},
    {"Go", "a.go", R"(package main
import "fmt"
var maze = [3]string{
	"#####",
	"#...#",
	"#####",
}
func main() { for _, row := range maze { fmt.Println(row) } })",
     "go run $0", R"("\')", true},
    {"Rust", "a.rs", R"(const MAP: [&[u8; 5]; 3] = [
    b"#####",
    b"#...#",
    b"#####",
];
fn main() { for row in MAP { println!("{}", String::from_utf8_lossy(row)); } })",
     "rustc $0 && ./a", R"("\')", true},
};

struct CompiledLevel : ::testing::TestWithParam<LevelProgram> {
    std::string printed() const {
        const LevelProgram& program = GetParam();
        testing::Finished ran =
            program.command.empty()
                ? testing::run_basic(folder.path(), program.file)
                : testing::run({"sh", "-c", program.command, program.file}, folder.path());
        std::erase(ran.out, '\r');
        return ran.exit_code == 0 ? ran.out : ran.err + folder.read(program.file);
    }

    testing::TempDir folder;
};

TEST_P(CompiledLevel, StillBuildsAndHoldsWhatWasPaintedAndResized) {
    const LevelProgram& program = GetParam();
    const std::string compiler = program.command.substr(0, program.command.find(' '));
    if (program.optional && testing::run({"sh", "-c", "command -v " + compiler}).exit_code != 0) {
        GTEST_SKIP() << compiler << " is not installed";
    }
    Document document = opened(folder.write(program.file, program.text));
    const std::string wall =
        (*document.project.legend)[document.project.phase(0).grid().at({0, 0})].glyph;
    for (int x = 0; x < 3; ++x) {
        paint(document, 0, {x + 1, 1}, program.glyphs.substr(x, 1));
    }
    must(save(document));
    const std::string edge(5, wall[0]);
    const std::string middle = wall + program.glyphs + wall;
    EXPECT_EQ(printed(), edge + "\n" + middle + "\n" + edge + "\n");

    document = opened(folder.path());
    model::Grid& grid = document.project.edit_phase(0).grid();
    model::Grid grown({6, 4}, grid.at({0, 0}));
    grown.write_row({0, 1}, grid.cells({{0, 1}, {5, 1}}));
    grid = grown;
    paint(document, 0, {5, 3}, program.glyphs.substr(0, 1));
    paint(document, 0, {0, 2}, program.glyphs.substr(1, 1));
    must(save(document));
    EXPECT_EQ(printed(), edge + wall + "\n" + middle + wall + "\n" + program.glyphs[1] + edge +
                             "\n" + edge + program.glyphs[0] + "\n");
}

INSTANTIATE_TEST_SUITE_P(Languages, CompiledLevel, ::testing::ValuesIn(level_programs),
                         [](const auto& one) { return one.param.name; });

} // namespace
} // namespace phasewright::storage
