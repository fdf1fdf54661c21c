// The table of words. Russian is given in Latin letters too. A word that ends in * is a stem, and
// one that begins with ~ is weak: code often uses it in another sense.
#pragma once

#include "editor/storage/guess/words.h"

#include <array>

namespace phasewright::storage {

struct WordsOfSense {
    Sense sense;
    std::string_view english;
    std::string_view spanish;
    /// A word that Spanish has too is not repeated.
    std::string_view portuguese;
    std::string_view russian;
};

inline constexpr auto vocabulary = std::to_array<WordsOfSense>({
    {Sense::wall,
     "wall brick ~block solid impassable obstacle barrier ~border fence hedge steel concrete "
     "~stone ~rock ~boulder ~tree collider unbreakable indestructible",
     "pared muro muralla ~bloque ladrillo obstaculo obstáculo ~borde ~piedra ~roca ~arbol ~árbol "
     "solido",
     "parede ~bloco tijolo barreira ~borda ~pedra ~rocha ~arvore ~árvore",
     "стен* ~блок* кирпич* ~камень ~камн* препятстви* ~дерев* stena steny kirpich ~kamen ~blok "
     "~derevo"},
    {Sense::ground, "floor ground grass dirt earth sand soil terrain land",
     "piso suelo tierra cesped césped pasto hierba arena terreno",
     "chao chão terra grama areia solo", "пол земл* трав* песок pol zemlya zemlia trava pesok"},
    {Sense::floor,
     "empty blank space ~path road corridor air sky void nothing ~free passable walkable "
     "~background ~bg",
     "vacio vacío vacia espacio camino pasillo libre ~fondo aire cielo nada",
     "vazio vazia espaco espaço caminho corredor livre ~fundo ceu céu",
     "пуст* дорог* проход* ~фон небо воздух pusto doroga ~fon nebo"},
    {Sense::scenery, "decor decoration deco cloud bush flower torch checkpoint sign",
     "decoracion decoración nube arbusto flor", "decoracao decoração nuvem",
     "декор* облак* куст* oblako kust"},
    {Sense::player,
     "player hero ~start starting ~spawn entrance character avatar man guy worker keeper pusher "
     "gamer pacman",
     "jugador heroe héroe personaje ~inicio inicial entrada protagonista muñeco",
     "jogador heroi herói personagem boneco",
     "игрок* геро* персонаж* ~старт* вход igrok geroy geroi pers"},
    {Sense::exit, "exit finish ~end ~portal flag princess escape win victory",
     "salida ~fin ~final bandera victoria", "saida saída ~fim chegada bandeira vitoria vitória",
     "выход* финиш* ~портал* флаг* побед* vyhod vihod vykhod"},
    {Sense::goal, "goal target destination ~dest storage dock ~spot ~place ~area",
     "meta objetivo ~destino", "alvo", "цель цели мест* cel tsel"},
    {Sense::door, "door gate lock", "puerta reja", "porta portao portão",
     "двер* ворота dver vorota"},
    {Sense::key, "key", "llave", "chave", "ключ* kluch klyuch"},
    {Sense::item,
     "item collect* coin gem diamond gold treasure chest star food fruit apple cherry dot "
     "pellet pill powerup potion heart pickup loot jewel ring ore emerald ruby crystal candy "
     "cookie "
     "ammo grenade "
     "~health "
     "~life bonus pickup ~score",
     "moneda gema diamante oro tesoro cofre estrella comida fruta manzana cereza punto pastilla "
     "~vida "
     "pildora píldora pocion poción coleccionable esmeralda",
     "moeda ouro tesouro bau baú estrela maca maçã ponto pastilha pilula pílula pocao poção "
     "coletavel coletável colecionavel",
     "монет* алмаз* золот* сокровищ* сундук* звезд* еда яблок* точк* бонус* предмет* moneta "
     "almaz zoloto sunduk eda yabloko"},
    {Sense::enemy,
     "enemy enemies monster ghost mob foe zombie guard guardian villain boss slime blob demon "
     "patrol skeleton bat spider",
     "enemigo monstruo fantasma guardia villano", "inimigo monstro guarda vilao vilão",
     "враг* монстр* призрак* привидени* противник* vrag monstr prizrak"},
    {Sense::hazard,
     "hazard spike lava trap ~fire thorn acid pit danger deadly saw ~water die ~kill",
     "pincho espina trampa ~fuego peligro ~agua", "espinho armadilha fogo perigo buraco",
     "шип шипы лава лавы ~вода ловушк* огонь lovushka ogon"},
    {Sense::box, "box crate barrel", "caja", "caixa caixote",
     "ящик* коробк* yashik yaschik korobka"},
    {Sense::ladder, "ladder rope vine ~stair", "escalera", "escada", "лестниц* lestnica lestnitsa"},
    {Sense::platform, "platform ledge bridge", "plataforma puente", "ponte",
     "платформ* мост platforma"},
    {Sense::stairs_down, "downstair", "bajada", "descida", "спуск spusk"},
    {Sense::stairs_up, "upstair", "subida", "", "подъём подъем"},

    {Sense::pushing, "sokoban pushable", "empuj*", "empurr*", "сокобан* толк*"},
    {Sense::gravity, "gravity grav platformer", "gravedad", "gravidade",
     "гравитац* платформер* gravitacia"},
    {Sense::falling, "fall falling", "caida caída caer cayendo", "queda cair caindo", "падени*"},
    {Sense::jumping, "jump jumping jumped", "salto saltar saltando brinco", "pulo pular pulando",
     "прыж* прыг* pryzhok prizhok"},
    {Sense::snake, "snake", "serpiente culebra vibora víbora", "cobra cobrinha serpente",
     "змей* змея змеи zmeika zmeyka zmeya"},
    {Sense::ship, "ship spaceship starship spacecraft invader", "nave invasor", "espaconave",
     "корабл* korabl"},
    {Sense::shooting, "shoot shot bullet laser missile", "dispar* bala misil", "tiro atirar missil",
     "выстрел* пуля пули стрел* pulya"},

    {Sense::grid, "map level grid board maze matrix layout world field stage",
     "mapa nivel tablero laberinto matriz mundo escenario", "fase tabuleiro labirinto cenario",
     "карт* уров* поле лабиринт* karta uroven pole labirint"},
    {Sense::row, "row line", "fila linea línea", "linha", "строк* ряд stroka"},
    {Sense::cell, "tile cell square sprite img image type kind symbol element char",
     "celda casilla cuadro tipo simbolo elemento", "celula célula quadrado",
     "клетк* ячейк* тайл* kletka"},
    {Sense::size, "size width height side sz px pixel", "tam tamano tamaño ancho alto lado",
     "tamanho largura altura", "размер* ширин* высот* razmer"},
    {Sense::sheet, "sheet tileset tilesheet spritesheet tilemap atlas", "hoja", "folha",
     "тайлсет* атлас*"},
    {Sense::input,
     "keycode keysym keyboard getch getchar input event option choice menu command cmd direction "
     "dir answer argv format",
     "tecla opcion opción comando direccion dirección respuesta",
     "opcao opção escolha direcao direção resposta", "клавиш* меню выбор"},
    {Sense::ahead, "next new ahead below above dx dy", "siguiente nueva nuevo",
     "proximo proxima novo nova", "след*"},
    {Sense::screen,
     "button btn title screen screenshot logo icon banner splash overlay font hud gui ui cursor "
     "over dead death dying alphabet letter digit number num",
     "boton botón titulo título pantalla muerto muerte", "botao botão tela morto morte",
     "кнопк* заставк* knopka zastavka"},
    {Sense::at_rest, "idle stand standing stop still front down closed default mid middle center",
     "quieto frente abajo cerrada centro", "parado baixo fechada fechado meio", "стоит вниз vniz"},
});

} // namespace phasewright::storage
