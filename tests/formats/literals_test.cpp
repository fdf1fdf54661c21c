#include "formats/literals/find_literals.h"
#include "formats/literals/plain_forms.h"
#include "formats/literals/write_literals.h"

#include <cmath>
#include <fmt/format.h>
#include <gmock/gmock.h>

namespace phasewright::formats {
namespace {

using ::testing::HasSubstr;

Literals literals_of(const TextFile& file, const std::string& name) {
    const Language* const language = language_of(name);
    return language != nullptr ? find_literals(file, *language, name) : find_plain_forms(file);
}

/// "map 4x3", then "?" if it is unsure and "!" if it has a doubt. Other data is left out.
std::string grids_in(const std::string& name, const std::string& text) {
    std::vector<std::string> found;
    for (const auto& one : literals_of(TextFile(text), name)) {
        if (one->likeness != Likeness::other_data) {
            found.push_back(fmt::format(
                "{} {}x{}{}{}", one->name, one->size().width, one->size().height,
                one->likeness == Likeness::unsure ? "?" : "", one->doubt.empty() ? "" : "!"));
        }
    }
    return fmt::to_string(fmt::join(found, ", "));
}

struct CodeCase {
    std::string file;
    std::string text;
    std::string expected;
};

void expect_grids(const std::vector<CodeCase>& cases) {
    for (const auto& [file, text, expected] : cases) {
        EXPECT_EQ(grids_in(file, text), expected) << text;
    }
}

std::string times(int count, const std::string& text) {
    std::string all;
    while (count-- > 0) {
        all += text;
    }
    return all;
}

TEST(Literals, ReadsRowsInEachLanguage) {
    expect_grids({
        {"a.c", "int map[3][4] = {{1,1,1,1},\n// 0 1 2 3\n{1,0,0,1}, /* x */\n{1,1,1,1}};",
         "map 4x3"},
        {"a.c", "char *map[] = {\n\"####\"\n,\"#  #\"\n,\"####\"\n};", "map 4x3"},
        {"a.cpp", "map += L\"####\";\nmap += L\"#..#\";\nmap += L\"####\";", "map 4x3"},
        {"a.cpp", "auto maze = R\"(\n####\n#\\\"#\n####\n)\";", "maze 4x3"},
        {"a.cs", "int[,] Map = new int[,] {{1,1,1,1},{1,0,0,1},{1,1,1,1}};", "Map 4x3"},
        {"a.java", "T[][] map = {{T.W,T.W,T.W},{T.W,T.F,T.W},{T.W,T.W,T.W}};", "map 3x3"},
        {"a.java",
         "map[0] = new int[]{1,1,1,1};\nmap[1] = new int[]{1,0,0,1};\n"
         "map[2] = new int[]{1,0,0,1};\nmap[3] = new int[]{1,1,1,1};\n",
         "map 4x4"},
        {"a.js", "const level = `\n  ####\n  #  #\n  ####\n`;", "level 4x3"},
        {"a.py", "LEVEL = [\n list('####'),\n list('#  #'),\n list('####'),\n]", "LEVEL 4x3"},
        {"a.py", "level = \"\"\"\\\n####\n#@ ###\n######\"\"\"", "level 6x3"},
        {"a.lua", "local map = [[\n####\n#  #\n####\n]]", "map 4x3"},
        {"a.go", "var maze = [][]int{\n{1, 1, 1},\n{1, 0, 1},\n{1, 1, 1},\n}", "maze 3x3"},
        {"a.go", "maze := \"\" +\n\"#.#.\" +\n\"#..#\" +\n\"####\"", "maze 4x3"},
        {"a.rs", "const MAP: [[u8; 4]; 2] = [[1,1,1,1],[1,0,0,1]];", "MAP 4x2"},
        {"a.pas", "const Mapa: array[1..2, 1..4] of byte = (($1a,$1a,1,1), { x }\n(1,0,0,1));",
         "Mapa 4x2"},
        {"a.bas", "Maze:\nDATA &h1A,1,1,1\nDATA 1,0,0,1 ' x\nDATA 1,1,1,1\nDATA 3,7\n", "Maze 4x3"},
        {"a.bas",
         "10 REM map\n20 DATA 11111\n30 DATA 1..@1\n40 DATA 10001\n50 DATA 10001\n60 DATA 11111\n",
         "a 5x5"},
        {"a.bas", "Map:\nDATA \"####\", \"#  #\"\nDATA \"#  #\", \"####\"\n", "Map 4x4"},
        {"a.bas", "1 MAP$(1)=\"###\":MAP$(2)=\"# #\"\n2 MAP$(3)=\"# #\":MAP$(4)=\"###\"\n",
         "MAP 3x4"},
        {"a.asm", "level1:\n db 1,1,1,1\n db 1,0,0,1 ; x\n db 1,1,1,1\n db 5\n", "level1 4x3"},
        {"a.json", R"({"name":"x","map":["####","#  #","####"]})", "map 4x3"},
    });
}

TEST(Literals, CutsFlatCellsByTheirLinesOrByAStatedWidth) {
    EXPECT_EQ(grids_in("a.js", "const SIZE = 4;\nconst map = [\n1,1,1,1,\n" +
                                   times(3, "1,0,0,1,\n") + "1,1,1,1];"),
              "map 4x5");
    const std::string room = "1,1,1,1,1,1,0,0,0,1,1,0,0,0,1,1,1,1,1,1";
    expect_grids({
        {"a.c", "int map[] = {\n1,1,1,1,\n1,0,0,1,\n1,1,1,1};", "map 4x3"},
        {"a.c", "#define MAP_W 5\nint map[] = {1,1,1,1,1,1,0,\n0,0,1,1,0,0,0,\n1,1,1,1,1,1};",
         "map 5x4"},
        {"a.c", "enum { W = 5, H = 4 }; int map[] = {" + room + ", 7, 9};", "map 5x4"},
        {"a.asm", "map:\n db 1,1,1,1\n db 1,0,0,1\n db 1,0,0,1\n db 1,1,1,1\n db 2,9,0,5\n",
         "map 4x4!"},
        {"a.json", R"({"width":5,"height":4,"map":[)" + room + "]}", "map 5x4"},
        {"a.js", "const SIZE = 4;\nconst map = [1,1,1,1,1,0,0,1,1,0,0,1,1,1,1,1];", "map 4x4"},
        {"a.js", "let w = 9, h = 4, map = '##########       ##       ##########';", "map 9x4"},
        {"a.js", "const map = [" + times(3, "1,0,0,2,0,0,0,") + "1,1,1,1,1,1,1];", "map 7x4!"},
    });
}

TEST(Literals, TakesTheWidthFromAConstantHoweverItIsWritten) {
    const std::string cells = "0,0,0,0,0,0,\n0,0,0,0,3,3,\n0,0,0,0,0,0,\n1,1,1,1,1,1";
    const std::string data = "map:\n" + times(4, " db 0,0,0,1,0,0\n");
    expect_grids({
        {"a.c", "#define MAP_WIDTH 8\nint map[] = {\n" + cells + "};", "map 8x3"},
        {"a.c", "#define NCOLS 8\nint map[] = {\n" + cells + "};", "map 8x3"},
        {"a.c", "int map[][8] = {\n" + cells + "};", "map 8x3"},
        {"a.cpp", "int w{8}, h{3};\narray<int, w * h> map{\n" + cells + "};", "map 8x3"},
        {"a.py", "W, H = 8, 3\nmap = [\n" + cells + "]", "map 8x3"},
        {"a.lua", "map = {w = 8, h = 3,\n" + cells + "}", "map 8x3"},
        {"a.json", R"({"size": {"width": 8, "height": 3}, "map": [)" + cells + "]}", "map 8x3"},
        {"a.js", "w = 8; h = 5; map = '" + times(39, "1,") + "2';", "map 8x5"},
        {"a.s", ".equ MAP_W, 3\n" + data, "map 6x4"},
        {"a.s", ".equ MAP_W, 8\nmap:\n" + times(4, " .byte 0,0,0,0,0,0\n"), "map 8x3"},
        {"a.c", "int maps[2][3][4] = {\n" + times(6, "0,0,1,0,\n") + "};",
         "maps-1 4x3, maps-2 4x3!"},
    });
}

TEST(Literals, ReadsRowsThatAreContinuedOrWrapped) {
    EXPECT_EQ(grids_in("a.rs", "const MAP: &str = \"\n     \n ### \n #.# \n ### \n     \n\";"),
              "MAP 5x5");
    expect_grids({
        {"a.asm", "map BYTE 1,1,1,1,\n 1,0,0,1,\n 1,1,1,1\n", "map 4x3"},
        {"a.asm", "map db 1,1,1,1,\\\n 1,0,0,1,\\\n 1,1,1,1\n", "map 4x3"},
        {"a.s", "map: .word\n 1,1,1,1\n 1,0,0,1\n 1,1,1,1\n", "map 4x3"},
        {"a.asm", "map db '####$'\n db '#  #$'\n db '####$'\n db '$'\n", "map 4x3"},
        {"a.bas", "Map:\nDATA \"#####\"\nDATA \"#   #\"\nDATA \"#####\"\nDATA \"*\"\n", "Map 5x3"},
        {"a.bas", "Map:\n10DATA1,1,1,1\n20 DATA1,0,0,1\n30 DATA1,1,1,1\n", "Map 4x3"},
        {"a.cpp", "auto map = R\"x(\n####\n#)\"#\n####\n)x\";", "map 4x3"},
        {"a.js", "map = ['####'.split(''), '#  #'.split(''), '####'.split('')]", "map 4x3"},
        {"a.kt", "val map = \"\"\"\n  |####\n  |#  #\n  |####\n\"\"\".trimMargin()", "map 4x3"},
        {"a.js", "map = '####|#@ ###|#    #|######'", "map 6x4"},
        {"a.js", "map = [[['W'],['W'],['W']], [['W'],[' '],['W']]]", "map 3x2"},
        {"a.js", "map = [['WALL','WALL','WALL'], ['WALL','sky','WALL']]", "map 3x2"},
        {"a.java", "byte[][] map = {{(byte) 1, 1, 1}, {(byte) 1, 0, 1}};", "map 3x2"},
        {"a.py", "map = \"\"\"\n     \n  @  \n#####\n     \"\"\"", "map 5x4"},
    });
}

TEST(Literals, NamesAGridAfterItsVariableAndNotAfterAWordBesideIt) {
    EXPECT_EQ(grids_in("a.py", "for t in tiles:\n    draw(t)\nmap = [[1,1,1],[1,0,1],[1,1,1]]"),
              "map 3x3");
    const std::string rows = "{1,1,1,1},\n{1,0,0,1},\n{1,1,1,1}";
    expect_grids({
        {"a.ino", "const byte map[3][4] PROGMEM = {" + rows + "};", "map 4x3"},
        {"a.h", "#define MAP \\\n\"####\" \\\n\"#  #\" \\\n\"####\"\n", "MAP 4x3"},
        {"a.cpp", "Game::Game() : map{" + rows + "} {}", "map 4x3"},
        {"a.cs", "int[,] Map { get; } = {" + rows + "};", "Map 4x3"},
        {"a.cs", "map.Generate(new int[,] {" + rows + "}, 64);", "map 4x3"},
        {"a.java", "map = Arrays.asList(\n\"####\",\n\"#  #\",\n\"####\");", "map 4x3"},
        {"a.py", times(4, "map.append([1,0,0,1])\n"), "map 4x4"},
        {"a.bb", ".map\nData 1,1,1,1\nData 1,0,0,1\nData 1,1,1,1\n", "map 4x3"},
    });
}

TEST(Literals, KeepsLongRowsThatAFormatterWrapped) {
    const std::string row = "[\n" + times(3, "0,0,0,0,0,1,1,1,0,0,\n") + "0,0,1,\n],\n";
    EXPECT_EQ(grids_in("a.js", "const map = [\n" + times(4, row) + "];"), "map 33x4");
}

TEST(Literals, PartsSeveralLevelsOfOneVariable) {
    const std::string data = "DATA 1,1,1,1,1\n" + times(3, "DATA 1,0,0,2,1\n") + "DATA 1,1,1,1,1\n";
    expect_grids({
        {"a.py", "levels = [\n['###','# #','###'],\n['####','#  #','####']]",
         "levels-1 3x3, levels-2 4x3"},
        {"a.bas", "Levels:\n" + data + "\n" + data, "Levels-1 5x5, Levels-2 5x5"},
        {"a.bas", "Levels:\nDATA 5,5\n" + data + "DATA 3,3\nDATA 1,1,1\nDATA 1,0,1\nDATA 1,1,1\n",
         "Levels-1 5x5, Levels-2 3x3"},
        {"a.js", "levels = `\n####\n#  #\n####\n\n####\n# @#\n####`", "levels-1 4x3, levels-2 4x3"},
        {"a.c", "int map[] = {\n//0\n1,1,1,\n//1\n1,0,1,\n//2\n1,0,1,\n//3\n1,0,1,\n//4\n1,1,1};",
         "map 3x5"},
    });
}

TEST(Literals, DoubtsWhatItMayHaveMisread) {
    expect_grids({
        {"a.c", "int map[][4] = {{1,1,1,1},{1,0,1},{1,1,1,1}};", "map 4x3!"},
        {"a.py", "map = [\n'####',\n'#  #'\n'#  #',\n'####']", "map 4x4!"},
        {"a.py", "map = [\n'#' * 4,\n'#  #',\n'#  #',\n'####']", "map 4x3!"},
        {"a.py", "map = [\n[1] * 4,\n" + times(4, "[1,0,0,1],\n") + "]", "map 4x4!"},
        {"a.asm", "map db 4 dup(1)\nmap1 db 1,0,0,1\n db 1,0,0,1\n db 1,1,1,1\n", "map1 4x3!"},
    });
}

TEST(Literals, TakesNoPaletteFontSineOrMessageForALevel) {
    std::string sine = "const int t[] = {\n";
    for (int i = 0; i < 256; ++i) {
        sine +=
            fmt::format("{},{}", std::lround(20 * std::sin(i / 40.74)), i % 16 == 15 ? "\n" : "");
    }
    expect_grids({
        {"a.c", sine + "};", ""},
        {"a.c", "int c[][3] = {{0,0,0},{255,0,0},{0,255,0},{0,0,255},{255,255,255}};", ""},
        {"a.c", "char font[] = {\n" + times(9, "0x18,0x24,0x42,0x42,0x42,0x42,0,0,\n") + "};", ""},
        {"a.py", "lines = ['You have won the game', 'Press any key now', 'Goodbye and thanks']",
         ""},
        {"a.py", "x = 1\n\"\"\"-------\nDraws the whole map\n-------\"\"\"", ""},
        {"a.asm", "hero:\n" + times(6, " dd 0FFFF00h,0FFFF00h,0,0,0FFFF00h,0FFFF00h\n"), ""},
        {"a.js", "winLevel = [" + times(5, "[0,0,1,1,0,2],") + "];", "winLevel 6x5?"},
        {"a.js", "const t = [" + times(5, "[0,0,1,1,0,2],") + "];", "t 6x5?"},
    });
}

TEST(PlainForms, AreReadAndOtherTextIsLeftAlone) {
    expect_grids({
        {"a.txt", "1 1 1 1\n1 0 P 1\n1 1 1 1\n", "grid-1 4x3"},
        {"a.txt", "WALL,WALL,WALL\nWALL,0,WALL\nWALL,WALL,WALL\n", "grid-1 3x3"},
        {"a.txt", "0x1a 0x1a 0x1a\n0x1a 0x00 0x1a\n", "grid-1 3x2"},
        {"a.txt", "#####\n#@..#\n// the lower half\n#..E#\n#####\n", "grid-1 5x4"},
        {"a.txt", "#####\n#@..#\n#the lower half\n#..E#\n#####\n", "grid-1 5x4"},
        {"a.csv", "W,W,W,W\n,,P,\nW,W,W,W\n", "grid-1 4x3"},
        {"a.txt", "1,1,1,1\n1,0,0,1\n1,1,1,1\n\n#####\n#@..#\n#####\n", "grid-1 4x3, grid-2 5x3"},
        {"a.txt",
         "OBJECTS\nLEGEND\n====\nLEVELS\n====\nmessage Hi :(\n###\n#P#\n(a\nb)\n\nmessage "
         "x\n.P*O\n",
         "grid-1 3x2, grid-2 4x1"},
        {"a.txt", "#####\n# @ #\n#####\n", ""},
        {"a.txt", "Ana 120 3\nBob 120 3\nEva 120 3\n", ""},
        {"a.txt", "we go to it\nwe do to it\nso be it then\n", ""},
        {"a.txt", "; The easy one\n" + times(4, ".x..\n") + "; The hard one\n" + times(4, "..x.\n"),
         ""},
    });
    const auto hex = find_plain_forms(TextFile("1F 10 1F\n1F 00 0A\n"));
    EXPECT_EQ(hex.at(0)->glyph_at({1, 0}), "16");
}

/// The text and its warnings after the first grid takes a size, with the glyph at 1,1 and in every
/// new cell.
std::string after_edit(const std::string& name, const std::string& text, const std::string& glyph,
                       std::optional<CellSize> size = {}) {
    const TextFile file(text);
    const Literals all = literals_of(file, name);
    const CellSize old = all.at(0)->size();
    LiteralEdit edit{all[0], size.value_or(old)};
    for (int y = 0; y < edit.size.height; ++y) {
        for (int x = 0; x < edit.size.width; ++x) {
            const bool kept = old.contains({x, y}) && (size || Cell{x, y} != Cell{1, 1});
            edit.glyphs.push_back(kept ? all[0]->glyph_at({x, y}) : glyph);
        }
    }
    const auto written = write_literals(file, all, {edit});
    if (!written) {
        return describe(written.error());
    }
    std::string result = written->file.text();
    for (const Error& warning : written->warnings) {
        result += fmt::format("\n{}: {}", warning.place.line, warning.message);
    }
    return result;
}

TEST(WriteLiterals, ChangesOneTokenInItsOwnSpelling) {
    EXPECT_EQ(after_edit("a.c", "int m[][3]={{0x1a,0x1a,0x1a},{0x1a,0x00,0x1a}};", "11"),
              "int m[][3]={{0x1a,0x1a,0x1a},{0x1a,0x0b,0x1a}};");
    EXPECT_EQ(after_edit("a.bas", "DATA &h1A,&h1A,&h1A\r\nDATA &h1A,&h00,&h1A\r\n", "11"),
              "DATA &h1A,&h1A,&h1A\r\nDATA &h1A,&h0B,&h1A\r\n");
    EXPECT_EQ(after_edit("a.js", "m=[[10, 10, 10],\n   [10,  0, 10]]", "12"),
              "m=[[10, 10, 10],\n   [10, 12, 10]]");
    EXPECT_EQ(after_edit("a.csv", "\"1\",\"P\",\"1\"\n\"1\",\"1\",\"1\"\n", "7", {{4, 2}}),
              "\"1\",\"P\",\"1\",\"7\"\n\"1\",\"1\",\"1\",\"7\"\n");
    EXPECT_EQ(after_edit("a.js", "m=[[ 1, 1, 1],\n[-1,-1,-1]]", "1"),
              "m=[[ 1, 1, 1],\n[-1, 1,-1]]");
    EXPECT_EQ(after_edit("a.js", "m=[[10,10,10],\n[10,11,10]]", "5"),
              "m=[[10,10,10],\n[10, 5,10]]");
    EXPECT_EQ(after_edit("a.csv", "W,W,W,W\n,,,W\nW,W,W,W\n", "P"), "W,W,W,W\n,P,,W\nW,W,W,W\n");
    EXPECT_EQ(after_edit("a.txt", "1f 10 1f\n1f 00 0a\n", "43"), "1f 10 1f\n1f 2b 0a\n");
}

TEST(WriteLiterals, RefusesAGlyphThatWouldNotBuild) {
    const std::string names = "enum{W,F,K};char m[][3]={{W,W,W},{W,F,W}};";
    EXPECT_THAT(after_edit("a.c", names, "K"), HasSubstr("{W,K,W}"));
    EXPECT_THAT(after_edit("a.c", names, "Q"), HasSubstr("a name that this file does not have"));
    EXPECT_THAT(after_edit("a.c", names, "exit(1)"), HasSubstr("neither a number nor a name"));
    EXPECT_THAT(after_edit("a.c", names, "300"), HasSubstr("does not fit in a byte"));
    EXPECT_THAT(after_edit("a.go", "m := `\n###\n# #\n###`", "`"), HasSubstr("cannot be written"));
}

TEST(WriteLiterals, AResizeUpdatesTheDeclaredSizeOrNamesItsLine) {
    EXPECT_EQ(
        after_edit("a.c", "#define W 3\nint m[2][W]={\n{1,1,1}, // a\n{1,0,1}\n};", "7", {{4, 3}}),
        "#define W 4\nint m[3][W]={\n{1,1,1,7}, // a\n{1,0,1,7},\n{7,7,7,7}\n};");
    EXPECT_EQ(
        after_edit("a.json", R"({"width":3,"map":[[1,1,1],[1,0,1]],"height":2})", "7", {{4, 2}}),
        R"({"width":4,"map":[[1,1,1,7],[1,0,1,7]],"height":2})");
    EXPECT_THAT(
        after_edit("a.c",
                   "\n#define W 3\nint a[][W]={{1,1,1},{1,0,1}};\nint b[][W]={{1,1,1},{1,0,1}};",
                   "7", {{4, 2}}),
        HasSubstr("\n2: a is now 4x2 and was 3x2, so it needs 4 where this line has 3"));
    EXPECT_THAT(
        after_edit("a.bas", "CLS\nFOR X = 0 TO 2\nm:\nDATA 1,1,1\nDATA 1,0,1\n", "7", {{4, 2}}),
        HasSubstr("\n2: m is now 4x2 and was 3x2; change the 2 on this line"));
    EXPECT_THAT(
        after_edit("A.java", R"(String map = "####\n" + "#.#\n" + "###\n";)", " ", {{4, 4}}),
        HasSubstr(R"("###\n" + "    \n";)"));
    EXPECT_EQ(after_edit("A.java",
                         "int rowCount = 2, columnCount = 3;\nint[][] m={{1,1,1},{1,0,1}};", "7",
                         {{4, 3}}),
              "int rowCount = 3, columnCount = 4;\nint[][] m={{1,1,1,7},{1,0,1,7},{7,7,7,7}};");
}

} // namespace
} // namespace phasewright::formats
