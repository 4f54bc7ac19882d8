import { animation } from 'tickwright/fx'
import { eyesOf, standing } from './pixels.ts'

const SLIME = `
  .......... ....gg.... .......... ..........
  ...gggg... ...gGGg... ...gggg... ..........
  ..gGGggg.. ..gGgggg.. ..gGGggg.. ..gggggg..
  .gGgggggg. ..ggEgEg.. .gGgggggg. .gGGggggg.
  .gggEggEg. .gggkgkgg. .gggEggEg. gGggEggEgg
  .gggkggkg. .gggggggg. .gggkggkg. ggggkggkgg
  .TggggggT. .TggggggT. .TggggggT. TggggggggT
  ..TTTTTT.. ..TTTTTT.. ..TTTTTT.. .TTTTTTTT.`

const BAT = `
  P..........P ............ ............ ............
  PP..p..p..PP ....p..p.... ....p..p.... ....p..p....
  PPP.PPPP.PPP ....PPPP.... ....PPPP.... ....PPPP....
  .PppePPeppP. PPPpePPepPPP ...pePPep... PPPpePPepPPP
  ...pPPPPp... PpppPPPPpppP .PppPPPPppP. PpppPPPPpppP
  ....WppW.... P.p.WppW.p.P PPp.WppW.pPP P.p.WppW.p.P
  ............ ............ PP........PP ............
  ............ ............ P..........P ............
  ............ ............ ............ ............`

const SKELETON = `
  ..WWWWW... ..........
  .WWWWWWW.. ..WWWWW...
  .wWkeWke.. .WWWWWWW..
  .wWkkWkk.A .wWkeWke..
  ..wWWkWW.A .wWkkWkk.A
  ...WdWd..A ..wWWkWW.A
  ..wwWww..A ...WdWd..A
  .W.dWd.WWN .WwwWww..A
  .W.wWw.... .W.dWd.WWN
  ...rrr.... ...rrr....
  ..W...W... ...W.W....
  .WW...WW.. ...WWWW...`

const GHOST = `
  ...CCCC... ...CCCC...
  ..CCCCCC.. ..CCCCCC..
  .CCCCCCCC. .CCCCCCCC.
  .cCCECCEC. .cCCECCEC.
  .cCCbCCbC. .cCCbCCbC.
  .cCCCCCCCC ccCCCCCCC.
  ccCCCbbCCC ccCCCbbCCC
  ccCCCCCCC. .cCCCbbCCC
  .ccCCCCCc. .ccCCCCCc.
  .cccccccc. .cccccccc.
  cc.cc.cc.. .c.cc.cc..
  c..c..c... ....c..c..`

const BRUTE = `
  ...W........W... ................
  ...WW.RRRR.WW... ...W........W...
  ....wRRRRRRw.... ...WW.RRRR.WW...
  ....rRkkRkkR.... ....wRRRRRRw....
  ..RRrRRERRERRR.. ....rRkkRkkR....
  .RRRrRRRRRRRRRR. ..RRrRRERRERRR..
  RRRRrrWkkkWrRRRR .RRRrRRRRRRRRRR.
  RRrRRrrrrrrRRrRR RRRRrrWkkkWrRRRR
  RRrRRRsssssRRrRR RRrRRrrrrrrRRrRR
  DDrrRRsssssRrrDD RRrRRRsssssRRrRR
  RR.rrRsssssrr.RR DDrrRRsssssRrrDD
  RR.nnnnyynnnn.RR RR.nnnnyynnnn.RR
  ...NNNNNNNNNN... RR.NNNNNNNNNN.RR
  ...rrr.NN.rrr... ....rrrNNrrr....
  ..rrrr.......... .........rrrr...`

const MIMIC = `
  ...oNNNNNNNNo... ................
  ..yNNNNNNNNNNy.. ................
  ..yNNEENNEENNy.. ...oNNNNNNNNo...
  ..yNNkENNkENNy.. ..yNNNNNNNNNNy..
  ..yyyyyyyyyyyy.. ..yNNEENNEENNy..
  ..kWkWkWkWkWkk.. ..yNNkENNkENNy..
  ..kkkkkkkkkkkk.. ..yyyyyyyyyyyy..
  ..kkWkWRRRkWkk.. ..kWWWWWWWWWWk..
  ..yyyyyRRRyyyy.. ..yyyyyyyyyyyy..
  ..onnnnnRRnnno.. ..onnnnYYnnnno..
  ..oNNNNNNNNNNo.. ..oNNNNyoNNNNo..
  ..oooooooooooo.. ..oooooooooooo..
  ...nn.......nn.. ....nn....nn....`

/** The left half of the Moth King. */
const KING = `
  ............w....... ............w.......
  ...........www...y.y ...........www...y.y
  .mmmm.......www..yyy ............www..yyy
  mPPPPmmm......w..yRy ..............w..yRy
  mPPPPPPPmm.....WWWWW ......mmm......WWWWW
  mPPyyyPPPPm...WWWWWW .....mPPPmm...WWWWWW
  mPyOkOyPPPPm..WeeeWW .....mPyyPPm..WeeeWW
  mPykkkyPPPPPm.WeEeeW .....myOkyPPm.WeEeeW
  .myOkOyPPpPPPmwWeeeW .....mykkyPPPmwWeeeW
  .mPyyyPPPPppPPwwWWWW .....myOkyPpPPwwWWWW
  ..mPPPPPPPPPppWWwwkw ......myyPPPppWWwwkw
  ...mPPpppppppWWWWWWW ......mPPppppWWWWWWW
  ....mmmpppppppWWWWWW .......mmpppppWWWWWW
  .......mmPPPpppwWwWw .........mPPpppwWwWw
  .....mmPPPPPPPp.NNNN ........mPPPPPp.NNNN
  ....mPPPyyPPPp..yyyy ........mPyPPp..yyyy
  ....mPPykkyPPp..NNNN ........mykyPp..NNNN
  ....mPPPyyPPp...oyyy ........mPyPp...oyyy
  .....mPPPPPp.....NNN ........mPPPp....NNN
  ......mPPmm......oyy .........mPm.....oyy
  ......mmm.........NN .........mm.......NN
  .....mm............N .........m.........N`

function mirrored(half: string): string {
  return half.replace(/\S+/g, (row) => row + [...row].reverse().join(''))
}

function look(drawing: string, fps: number, color: string) {
  return { body: animation(standing(drawing), { fps }), eyes: animation(eyesOf(drawing), { fps }), color }
}

/** Each kind of foe: its body, its eyes, and the colour of what is left of it. */
export const FOES = {
  slime: look(SLIME, 7, '#9be36b'),
  bat: look(BAT, 12, '#9a62d0'),
  skeleton: look(SKELETON, 5, '#fdf3dc'),
  ghost: look(GHOST, 4, '#8fd8e8'),
  brute: look(BRUTE, 4, '#e8474f'),
  mimic: look(MIMIC, 6, '#ffd35c'),
  king: look(mirrored(KING), 7, '#e08ad8'),
}
