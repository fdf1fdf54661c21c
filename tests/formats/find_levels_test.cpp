#include "formats/grid_text/find_levels.h"

#include "formats/grid_text/number_row.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace phasewright::formats {
namespace {

const std::string cave = "#########\n#@..#...#\n#.#...#.#\n#...#..E#\n#########\n";
const std::string digits = "111111111\n120010001\n101000101\n100010031\n111111111\n";
const std::string sokoban =
    "    #####\n    #   #\n    #$  #\n  ###  $##\n  #  $ $ #\n### # ## #   ######\n#   # ## #####  "
    "..#\n# $  $          ..#\n##### ### #@##  ..#\n    #     #########\n    #######\n";
const std::string small_sokoban = "####\n# .#\n#  ###\n#*@  #\n#  $ #\n#  ###\n####\n";

/// The rows of `digits` as separated numbers.
std::string numbers(const std::string& separator, const std::string& ending = "") {
    std::string text;
    for (std::size_t row = 0; row < digits.size(); row += 10) {
        text += fmt::format("{}{}\n", fmt::join(digits.substr(row, 9), separator), ending);
    }
    return text;
}

const std::vector<std::pair<std::string, std::string>> level_forms{
    {"#########\r#@..#...#\r#.#...#.#\r#...#..E#\r#########\r", "9x5"},
    {cave + "\x1A", "9x5"},
    {"\n\n" + cave, "9x5"},
    {"9\n5\n" + cave, "9x5"},
    {"9x5\n" + cave, "9x5"},
    {"444444444448\n444444444448" + std::string(20, ' ') + "944444444\n444444444448   e w @" +
         std::string(12, ' ') + "944444444  213\n444444444448   2113" + std::string(13, ' ') +
         "944444444  765\n" + std::string(48, '4') + "\n" + std::string(48, '4') + "\n",
     "48x6"},
    {"9,5\n" + cave, "9x5"},
    {"5 9\n" + digits, "9x5"},
    {"5\n9\n" + digits, "9x5"},
    {"9 5\n" + numbers(" "), "9x5"},
    {"9\n5\n" + numbers(" "), "9x5"},
    {"5,9\n" + numbers(","), "9x5"},
    {"9 5 32\n" + numbers(" "), "9x5"},
    {"Fase 1\n" + cave, "9x5"},
    {"CAVERNA\n" + cave, "9x5"},
    {"The Vault\n" + cave, "9x5"},
    {"Уровень 1\n" + cave, "9x5"},
    {"# Level one\n# by Ana\n" + cave, "9x5"},
    {"## 1 ##\n" + cave + "## 2 ##\n" + cave, "9x5 9x5"},
    {"**** 1 ****\n" + digits + "\n**** 2 ****\n" + digits, "9x5 9x5"},
    {"Ур. 1\n" + cave + "Ур. 2\n" + cave, "9x5 9x5"},
    {"...\n" + cave, "9x5"},
    {"###\n" + cave, "9x6"},
    {"### 1 ###\n" + cave, "9x6"},
    {"// first level\n" + cave, "9x5"},
    {"[map]\n" + cave + "[enemies]\nbat 3 4\nrat 5 1\n", "9x5"},
    {"name=Cave\ntime=300\n\n" + cave, "9x5"},
    {cave + "\n# wall\n@ player\nE exit\n", "9x5"},
    {cave + "P 1 1\nE 7 3\n", "9x5"},
    {cave + "300\n", "9x5"},
    {cave + "END\n", "9x5"},
    {cave + "Title: One\nAuthor: Ana\n\n" + cave + "Title: Two\nAuthor: Ana\n", "9x5 9x5"},
    {"Level 1\n" + sokoban + "\nLevel 2\n" + small_sokoban, "19x11 6x7"},
    {"Level 1\n'Cave'\n" + small_sokoban + "Level 2\n" + small_sokoban, "6x7 6x7"},
    {"1\n" + small_sokoban + "\n2\n" + small_sokoban, "6x7 6x7"},
    {"; 1\n\n" + small_sokoban + "\n; 2 'Two'\n\n" + sokoban, "6x7 19x11"},
    {"Maze: 1\nSize X: 6\nSize Y: 7\n\n" + small_sokoban +
         "*************************\nMaze: 2\nSize X: 6\nSize Y: 7\n\n" + small_sokoban,
     "6x7 6x7"},
    {cave + "---\n" + cave, "9x5 9x5"},
    {cave + "=========\n" + cave + "=========\n" + cave, "9x5 9x5 9x5"},
    {"2\n9 5\n" + cave + "9 5\n" + cave, "9x5 9x5"},
    {digits + "\n" + digits, "9x5 9x5"},
    {numbers(",") + "\n" + numbers(","), "9x5 9x5"},
    {"Level 1\n" + numbers(" ") + "Level 2\n" + numbers(" "), "9x5 9x5"},
    {numbers(",", ","), "9x5"},
    {numbers(";"), "9x5"},
    {numbers("\t"), "9x5"},
    {"sep=;\n" + numbers(";"), "9x5"},
    {"Mapa 1,,,,,,,,\n,,,,,,,,\n" + numbers(",") + ",,,,,,,,\n", "9x5"},
    {"[layer]\ntype=ground\ndata=\n" + numbers(",", ","), "9x5"},
    {"00 01 02\n10 11 12\n20 21 22\n", "3x3"},
    {"1,2\n3,4\n", "2x2"},
    {"  1  -1  10\n 12   0   0\n", "3x2"},
    {"WWWWWWWW\nWP  E  W\nW WW C W\nWWWWWWWW\n", "8x4"},
    {"wwwwww\nwA.0.w\nw.1.gw\nwwwwww\n", "6x4"},
    {"SFFF\nFHFH\nFFFH\nHFFG\n", "4x4"},
    {"%%%%%%\n%P. G%\n%%%%%%\n", "6x3"},
    {"rnbqkbnr\npppppppp\n........\n........\nPPPPPPPP\nRNBQKBNR\n", "8x6"},
    {"+--+--+\n|  |  |\n+  +  +\n|     |\n+--+--+\n", "7x5"},
    {"          \n          \n   ?!   o \n          \n P    XX  \nXXXXXXXXXX\n", "10x6"},
    {"----------\n---Q?Q----\n-------<>-\nXXXXXXXXXX\n", "10x4"},
    {"      o\n\n   ===\n\n@        E\n==========\n", "10x6"},
    {"🟫🟫🟫\n🟫🙂🟫\n🟫🟫🟫\n", "3x3"},
    {"@..E\n", "4x1"},
    {"#######\n#1 2 3#\n#4 5 6#\n#######\n", "7x4"},
    {"# # # # #\n# @ . E #\n# # # # #\n", "9x3"},
    {"xxxxxxxxx\nx  key  x\nx       x\nxxxxxxxxx\n", "9x4"},
    {"type octile\nheight 3\nwidth 4\nmap\n@@@@\n@.T@\n@@@@\n", "4x3"},
    {"0000\n0110\n0000\n3\n", "4x3"},
    {"1 1\n7 3\n" + cave, "9x5"},
    {"RRRRRRRR\nGGGGGGGG\nBBBBBBBB\n", "8x3"},
    {"Microban\n\nAuthor: Ana Lima\nE-Mail: ana@example.com\nWeb: "
     "http://example.com/~ana/\n\nThese small levels are good for beginners (and "
     "children).\n-----------------------------\n\nLevel 1\n" +
         small_sokoban + "\nLevel 2\n" + sokoban,
     "6x7 19x11"},
    {"::::::::::::::::::::::::::\n:: Sokoban file format  ::\n:: Wall.......: #  #    ::\n:: "
     "Pusher.....: p  @    ::\n::::::::::::::::::::::::::\n\nOne\n" +
         small_sokoban + "\nTwo\n" + sokoban,
     "6x7 19x11"},
    {small_sokoban + "Title: 1\nSolution:\ndlUrrrdLullddrUluRuulDrddrruLdlUU\n\n" + small_sokoban +
         "Title: 2\nSolution:\nrddLruulDuullddR\n",
     "6x7 6x7"},
    {small_sokoban + "Title: 1\nComment:\nA small one.\nComment-End:\n\n" + sokoban + "Title: 2\n",
     "6x7 19x11"},
    {"####\n#-.#\n#--###\n#*@--#\n#--$-#\n#--###\n####\n\n----#####\n----#---#\n----#$--#\n--###--$"
     "##\n--#--$-$-#\n###-#-##-#---######\n#---#-##-#####--..#\n#-$--$----------..#\n#####-###-#@##"
     "--..#\n----#-----#########\n----#######\n",
     "6x7 19x11"},
    {"; 1\n#####\n#@$.#\n#####\n\n; 2\n" + sokoban + "\n; 3\n###\n#@#\n#$#\n#.#\n###\n",
     "5x3 19x11 3x5"},
    {"; Levels by Ana\n;\n; @ - player\n; $ - box\n; # - wall\n\n; Level 1\n" + small_sokoban +
         "\n; Level 2\n" + small_sokoban,
     "6x7 6x7"},
    {"#1\n" + small_sokoban + "\n#2\n" + small_sokoban, "6x7 6x7"},
    {"[1]\n" + small_sokoban + "[2]\n" + small_sokoban, "6x7 6x7"},
    {"1-1\n" + cave + "\n1-2\n" + cave, "9x5 9x5"},
    {"Nível 1\n" + cave + "\nNível 2\n" + cave, "9x5 9x5"},
    {"LEVEL1\n" + cave + "LEVEL2\n" + cave, "9x5 9x5"},
    {"A\n" + cave + "\nB\n" + cave, "9x5 9x5"},
    {"Labirinto\n" + cave, "9x5"},
    {"Mapa\n====\n" + cave, "9x5"},
    {"tiles.png\n32\n" + cave, "9x5"},
    {"assets/bg_01.png\n9 5\n" + numbers(" "), "9x5"},
    {"0.5\n" + cave, "9x5"},
    {"[level]\ntileset = ground.png\nmap = ....\n\n" + cave, "9x5"},
    {"5 9 3\n" + cave, "9x5"},
    {"9 5\n1 1\n" + digits, "9x5"},
    {digits + "1 1\n7 3\n", "9x5"},
    {numbers(" ") + "1 1\n7 3\n", "9x5"},
    {numbers(" ") + "\n3\n1 1 5\n2 2 5\n3 3 5\n", "9x5"},
    {"P2\n9 5\n3\n" + numbers(" "), "9x5"},
    {"width=9\nheight=5\n" + numbers(","), "9x5"},
    {"#\n# map\n#\n" + numbers(" "), "9x5"},
    {"9;5\n" + numbers(";"), "9x5"},
    {"9 5\n" + numbers(","), "9x5"},
    {"Fase 1\n120\n1 1 1 1 1 1 1 1 1 \n1 2 0 0 1 0 0 0 1 \n1 0 1 0 0 0 1 0 1 \n1 0 0 0 1 0 0 3 1 "
     "\n1 1 1 1 1 1 1 1 1 \n",
     "9x5"},
    {"1 1 1 1\n1 0 0 1\n1 1 1 1\n", "4x3"},
    {"4 3\n1 1 1 1\n1 0 0 1\n1 1 1 1\n", "4x3"},
    {"3 3\n1 2 3\n4 5 6\n7 8 0\n", "3x3"},
    {"3\n1 2 3\n4 5 6\n7 8 0\n", "3x3"},
    {"1 1 1 1 1 1\n1 0 0 1\n1 1 1 1 1 1\n", "6x3"},
    {"5 5 5 5 5 5 5 5\n4 4 0 0 0 0 4 4\n\n3 3 1 1 1 1 3 3\n", "8x3"},
    {"....................\n....................\n....................\n......==....?.......\n....."
     "...............\n====================\n",
     "20x6"},
    {"..........\n~~~~~~~~~~\n##########\n==========\n", "10x4"},
    {"                    \n                    \n                    \n   P      c c c    "
     "F\nXXXXXXXX  XXXXXXXXXX\n",
     "20x5"},
    {"|\n|\n|   **\n| @    ^  E\n+-----------\n", "12x5"},
    {"B#BBBBBB\nB#..G..B\nb#----.b\n.#.M..E.\nBBBBBBBB\n", "8x5"},
    {"WWWWWWWWWWW\nWFFFFFFFFFW\nWFFBFFFBFFW\nDFFFFMFFFFD\nWWWWWWWWWWW\n", "11x5"},
    {"AABCCD\nEFBGHD\nEFXXHI\nJKKLLI\n", "6x4"},
    {"53..7....\n6..195...\n.98....6.\n8...6...3\n", "9x4"},
    {"003020600\n900305001\n001806400\n", "9x3"},
    {"Grid 01\n003020600\n900305001\n001806400\nGrid 02\n200080300\n060070084\n030500209\n",
     "9x3 9x3"},
    {"!Name: Glider\n!\n.O.\n..O\nOOO\n", "3x3"},
    {"1111111111111\n1000000000001\n10010N0C00101\n1E00000C00001\n1111111111111\n", "13x5"},
    {"NO ./north.xpm\nSO ./south.xpm\n\nF 220,100,0\nC 225,30,0\n\n        1111111111\n        "
     "1000000001\n111111111011000001\n100000000011N00001\n111111111111111111\n",
     "18x5"},
    {"NAME: vault\nKFEAT: x = wall\nMAP\nxxxxxxx\nx..{..x\nxxx+xxx\nENDMAP\n", "7x3"},
    {"#####B#\n##### #\n####  #\nA     #\n#######\n", "7x5"},
    {"ЖЖЖЖЖЖ\nЖ.И.вЖ\nЖЖЖЖЖЖ\n", "6x3"},
    {"#\t#\t#\n#\t@\t#\n#\t#\t#\n", "5x3"},
    {"#########\n#       #\n#  EXIT #\n# START #\n#########\n", "9x5"},
    {"   ___\n _|   |_\n|  @ .  |\n|_______|\n", "9x4"},
    {cave + "\nLLRRUUDD\n", "9x5"},
    {cave + "vidas 3\npontos 0\n", "9x5"},
    {cave + "(1,1)\n(7,3)\n", "9x5"},
    {cave + "1,1;7,3\n", "9x5"},
    {cave + "G 3 1 left\nG 5 3 up\n", "9x5"},
    {"..#..\n.....\n\n..#..\n..@..\n\n.....\n..#..\n", "5x2 5x2 5x2"},
    {"  1111  \n 122221 \n12333321\n", "8x3"},
    {"1 1 1 1 1 1\n1 0 P 0 0 1\n1 0 0 0 0 1\n1 0 0 0 0 1\n1 0 0 0 0 1\n1 0 0 0 0 1\n1 1 1 1 1 1\n",
     "11x7"},
    {"1,1,1,1,1,1\n1,S,0,0,0,1\n1,0,0,0,0,1\n1,0,0,0,E,1\n1,1,1,1,1,1\n", "11x5"},
    {"1 1 1 1\n1 0 0 1\n1 S E 1\n1 0 0 1\n1 1 1 1\n", "7x5"},
    {"00 01 02\n10 1F 12\n20 21 22\n30 31 32\n", "8x4"},
    {";;;;;\n;@.E;\n;;;;;\n", "5x3"},
    {"; Cave\n;;;;;;\n;@ ; ;\n;   E.\n;;;;;;\n", "6x4"},
    {"111111\n12,,,1\n1,1,31\n111111\n", "6x4"},
    {"1 1\t1 1\n1\t0\t0\t1\n1 1 1 1\n", "4x3"},
    {"9 5 1 1 7 3\n" + numbers(" "), "9x5"},
    {"s0010101\n10100001\n10001101\n111111ge\n", "8x4"},
    {cave + "0.5 1.5 2.5\n3.5 1.5 0.5\n", "9x5"},
    {cave + "1 20 3 4 5\n2 30 3 4 5\nB 20 3 4 5\n", "9x5"},
    {"      F\n      F\n@  GG  GG\n\n\nSSSSSSSSSSS\nGGGGGGGGGGGG\n", "12x7"},
    {"   o o\n  XXXXX\n  XXXXX\n\n       E\n P    XXX\nXXXXXXXXXX\n", "10x7"},
    {"Fase 1\n    oo   111\n\n      11\n  11   1\n 2\n\n1111111111111\n3 4\n", "13x7"},
    {"Solution: rrrUUUl.\n\n" + small_sokoban, "6x7"},
    {"*********************\nMaze: 1\n\n" + small_sokoban + "\n*********************\nMaze: 2\n\n" +
         small_sokoban,
     "6x7 6x7"},
    {"-----\nCave 1\n-----\n" + cave + "\n-----\nCave 2\n-----\n" + cave, "9x5 9x5"},
    {"The program is made of the files below, and each of them is free to use.\nPlease keep this "
     "notice with every copy that you give to other people.\n\n src/m4.c\n src/gfx.c\n src/fx.h\n "
     "src/x.h\n",
     ""},
    {cave + "         \n" + cave, "9x5 9x5"},
    {small_sokoban + "*\n" + small_sokoban, "6x7 6x7"},
    {"##############\n# Ana's caves #\n##############\n\n" + small_sokoban, "6x7"},
    {small_sokoban + "Solution\nrrdLulldRurDllU\nddRRuullDrdLuur\nuuL\n\n" + small_sokoban,
     "6x7 6x7"},
    {"/*\n * The cave\n */\n" + cave, "9x5"},
};

std::string sizes_in(const std::string& text) {
    std::vector<std::string> sizes;
    for (const GridShape& level : find_levels(TextFile(text)).value_or(std::vector<GridShape>())) {
        sizes.push_back(fmt::format("{}x{}", level.size.width, level.size.height));
    }
    return fmt::format("{}", fmt::join(sizes, " "));
}

TEST(FindLevels, FindsTheGridsThatAPersonWouldSee) {
    for (const auto& [text, expected] : level_forms) {
        EXPECT_EQ(sizes_in(text), expected) << text;
    }
}

TEST(FindLevels, LeavesOutATitleThatSharesCharactersWithTheRows) {
    for (const char* title : {"#FF00FF", "#000fff", "#00FF00AA", "# by JK", "### Level 1 ###",
                              "No. 1", "bg.png", "LVL_01", "(c) 2004 A.L."}) {
        for (const std::string& level : {cave, digits}) {
            EXPECT_EQ(sizes_in(fmt::format("{}\n{}", title, level)), "9x5") << title;
            EXPECT_EQ(sizes_in(level + title), "9x5") << title;
        }
        EXPECT_EQ(sizes_in(fmt::format("{0}\n{1}\n{0}\n{1}", title, small_sokoban)), "6x7 6x7")
            << title;
    }
}

TEST(NumberRows, ReadTheSameHoweverAProgramSpellsThem) {
    for (const char* row :
         {"30,−1,0", "30 –1 0", "+30\t-1 0", R"("30","-1","0")", "'30', '-1', '0'", "(30,-1,0),",
          "30.0,-1.0,0.0", "30,0;-1,0;0,0", "30,00\t-1,00\t0,00", "[30. -1. 0.]",
          "30\u00A0-1\u00A00", "3.00E+01,-1.00E+00,0.00E+00",
          "3.000000000000000000e+01 -1e+00 0e-00"}) {
        std::vector<NumberCell> cells;
        ASSERT_EQ(split_numbers(row, separator_in(row), cells), 3) << row;
        EXPECT_EQ((std::array{cells[0].value, cells[1].value, cells[2].value}),
                  (std::array<std::int64_t, 3>{30, -1, 0}))
            << row;
    }
}

} // namespace
} // namespace phasewright::formats
