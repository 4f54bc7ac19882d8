// What lies about, what flies about, and the icons of cards and wares.
import { animation } from 'tickwright/fx'
import { pixels } from './pixels.ts'

const COIN = `
  .yyy. .yyy. ..y.. .yyy.
  yYYyo .YYo. ..Y.. .Yyo.
  yYyyo .Yyo. ..Y.. .Yyo.
  yyyyo .yyo. ..y.. .yyo.
  .ooo. .ooo. ..o.. .ooo.`

export const COINS = {
  bronze: animation(pixels(COIN, { swap: { Y: 'S', y: 'o', o: 'N' } }), { fps: 7 }),
  silver: animation(pixels(COIN, { swap: { Y: 'C', y: 'A', o: 'a' } }), { fps: 7 }),
  gold: animation(pixels(COIN), { fps: 7 }),
}

export const [SKULL] = pixels(`
  .WWWWW.
  WWWWWWW
  WkkWkkW
  WkkWkkW
  wWWkWWw
  .WwWwW.`)

export const FLAME = animation(
  pixels(
    `
  ...O... ....O.. ..O....
  ..OO... ...OO.. ..OO.O.
  ..OyO.. .O.OyO. .OOyO..
  .OOyOO. .OOyyO. .OyyOO.
  ROyYyOR ROyYyOR ROyYyOR
  ROYYYOR ROYYYOR ROYYYOR
  .ROYOR. .ROYOR. .ROYOR.`,
    { outline: false },
  ),
  { fps: 10 },
)

export const [SPARK, WISP, DUST] = pixels(
  `
  ....... ..BBB.. ..mmm..
  ....OO. .BcccB. .mRRRm.
  ..OOyYO BcCCCcB mRWWWRm
  OOyyYYY BcCCCcB mRWWWRm
  ..OOyYO BcCCCcB mRWWWRm
  ....OO. .BcccB. .mRRRm.
  ....... ..BBB.. ..mmm..`,
  { outline: false },
)

const [spark, wisp, bell, sickle, storm, oil] = pixels(`
  ........Y... ....BBBB.... .....oo..... ...CCCCC.... ..aAAAAa.... .....NN.....
  ......OyYy.. ...BcCCcB... ....yYyo.... .CCAAAAACC.. .aAAWWAAAaa. .....NN.....
  .....OYYYYY. ...BCCCCB... ...yYyyyo... CAa.....aAC. aAAAAAAAAAAa ....cCcc....
  ....OOyYYy.. ...BcCCcB... ...yYyyyo... C........AC. .DDDDyYDDDD. .....Cc.....
  ...OOyyyYO.. .b..BBBB..b. ...yYyyyo... .........AC. ....yYy..... ....Cccc....
  ...OyyyOO... b..........b ..yYyyyyyo.. ........aAC. ...yYy...... ...CccOcc...
  ..ROyOOO.... ............ ..yYyyyyyo.. .......AAC.. ...yYYYYy... ..CccOyOcc..
  ..ROOOR..... .BB......BB. .yYyyyyyyoo. .....yyAC... ......Yy.... ..COOyYyOO..
  .RROR...y... BCCB....BCCB .oooooooooo. ....NNy..... .....Yy..... ..OOyYYYOo..
  .RR......... BCCB.bb.BCCB .....NN..... ...NNn...... ....Yy...... ..oOOyyyOo..
  R....y...... .BB......BB. .....nn..... ..NNn....... ....y....... ...oooooo...
  ............ ............ ............ ..nn........ ............ ............`)

const [might, haste, reach, boots, heart, magnet] = pixels(`
  ..........CC .NNNNNNNNNN. ....nnnn.... ...NNNNN.... ............ ...RRRRRR...
  .........CCA ..cCccccCc.. ...n....n... ...WWWWw.... .RRRR..RRRR. ..RRRRRRRr..
  ........CCA. ..cyyyyyyc.. ....NNNN.... CC.NNNNn.... RRWWRRRRRRRr .RRRrrrrRRr.
  .......CCA.. ...cyyyyc... ..NNNNNNNN.. .CCNNNNn.... RWRRRRRRRRRr .RRr....RRr.
  ......CCA... ....cyyc.... ...nyyyyn... CCcNNNyn.... RWRRRRRRRRRr .RRr....RRr.
  ..y..CCA.... .....yc..... y..nyYYyn..y ..cNNNNn.... RRRRRRRRRRRr .RRr....RRr.
  ..yyCCA..... .....cy..... ...nYYYYn... ...NNNyNN... .RRRRRRRRRr. .RRr....RRr.
  ...yyA...... ....cCyc.... y..nYYYYn..y ...NNNNNNNN. ..RRRRRRRr.. .RRr....RRr.
  ..NNyy...... ...cCcycc... ...nyYYyn... ...NNNNNNNNn ...RRRRRr... .CCA....CCA.
  .NNn.yy..... ..cCyyyycc.. ..NNNNNNNN.. ...nnnnnnnnn ....RRrr.... .CCA....CCA.
  yyn......... ..cyyyyyyc.. ...nnnnnn... ...nn..nnnn. .....rr..... ............
  yo.......... .NNNNNNNNNN. ............ ............ ............ ............`)

const [soup, chest, armour, purse, feather] = pixels(`
  ...w...w.... ............ .AAAAAAAAAa. ...N.NN.N... ........OOy.
  ....w...w... ..oNNNNNNo.. .ACCBBbbAAa. ....NNNn.... ......OOOyO.
  ...w...w.... .yNNNNNNNNy. .ACBBBbbbAa. ....yyyo.... .....OOOyOR.
  ............ .yNNNNNNNNy. .ABBByybbAa. ...NNNNNn... ....OOOyOOR.
  .wOOOgOOROw. .yyyyYYyyyy. .AByyyyyyAa. ..NNNyyNNn.. ...OOOyOOR..
  WOOROOOgOOOw .onnnYkynno. .AbbbyyBBAa. .NNNyYyyNNn. ...OOyOORR..
  WWWWWWWWWWww .oNNNyyoNNo. .AbbbyyBBAa. .NNNyYyoNNn. ..OOyOORR...
  .WWBWBWBWww. .oNNNNNNNNo. ..AbbbBBAa.. .NNNyyyoNNn. ..OyORRR....
  ..WWWWWWww.. .oNNNNNNNNo. ...AbbBAa... .NNNNooNNnn. ..yRRR......
  ...wwwwww... .oooooooooo. ....AAAa.... ..NNNNNNnn.. .W..........
  ............ ............ .....aa..... ...nnnnnn... W...........
  ............ ............ ............ ............ ............`)

export const ICONS = {
  ...{ spark, wisp, bell, sickle, storm, oil },
  ...{ might, haste, reach, boots, heart, magnet },
  ...{ soup, chest, armour, purse, feather },
}
