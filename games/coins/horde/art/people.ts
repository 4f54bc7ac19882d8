import { animation } from 'tickwright/fx'
import { standing } from './pixels.ts'

/** Standing, and three steps. */
const LAMPLIGHTER = `
  .............. .....RRR...... .............. .....RRR......
  .....RRR...... ....RRRRr..... .....RRR...... ....RRRRr.....
  ....RRRRr..... ....yyyyo..... ....RRRRr..... ....yyyyo.....
  ....yyyyo..... ..RRRRRRRrr... ....yyyyo..... ..RRRRRRRrr...
  ..RRRRRRRrr... ....nssss..... ..RRRRRRRrr... ....nssss.....
  ....nssss..... ....nSkSk..... ....nssss..... ....nSkSk.....
  ....nSkSk..... ....sSSSS..... ....nSkSk..... ....sSSSS..n..
  ....sSSSS..... .WWwWWWWW..n.. ....sSSSS..... .WwwWWWWWRSnn.
  ...wWWWWW..n.. ...rRRRRRRSnn. ..WwWWWWW..n.. ...rRRRRR.yYy.
  ..wrRRRRRRSnn. ..rrRRRRR.yYy. .W.rRRRRRRSnn. ..rrRRRRR.yYy.
  ...rRRRRR.yYy. ..rrnnynn.yYy. ...rRRRRR.yYy. ..rrnnynn.nnn.
  ...rnnynn.yYy. ..rrRRRRR.nnn. ..rrnnynn.yYy. ..rrRRRRR.....
  ...rRRRRR.nnn. ...N....N..... ..rrRRRRR.nnn. ....NN.N......
  ....N..N...... ..N......N.... .....NN....... .......NN.....`

const FALLEN = `
  ...AAAAA...
  ..AAAAAAa..
  .AAAADAAAa.
  .AAADDDAAa.
  .AAAADAAAa.
  .AAAADAAAa.
  .AAAAAAAAa.
  .AARRRAAAa.
  RRRRRRRrrrr`

/** The look of each seat's hero. */
export const HEROES = [
  { color: '#ff8080', swap: { R: 'R', r: 'r' } },
  { color: '#7cc4ff', swap: { R: 'B', r: 'b' } },
].map(({ color, swap }) => {
  const [stand, left, pass, right] = standing(LAMPLIGHTER, { swap })
  return {
    color,
    stand,
    walk: animation([left, pass, right, pass], { fps: 9 }),
    fallen: standing(FALLEN, { swap })[0],
  }
})

/** The shop's keeper, an owl: at rest, talking and blinking. */
export const KEEPER = standing(`
  ..N..............N.. ..N..............N.. ..N..............N..
  ..NN....pppp....NN.. ..NN....pppp....NN.. ..NN....pppp....NN..
  ..NNN..PPPPpp..NNn.. ..NNN..PPPPpp..NNn.. ..NNN..PPPPpp..NNn..
  ..NNNNNyyyyyoNNNNn.. ..NNNNNyyyyyoNNNNn.. ..NNNNNyyyyyoNNNNn..
  .NNNNNNNNNNNNNNNNnn. .NNnnnnNNNNNNnnnnnn. .NNNNNNNNNNNNNNNNnn.
  .NNSyyyySNNSyyyySnn. .NNSyyyySNNSyyyySnn. .NNSyyyySNNSyyyySnn.
  .NSyWWWWySSyWWWWySn. .NSyWWWWySSyWWWWySn. .NSyNNNNySSyNNNNySn.
  .NSyWWkkyyyyWWkkySn. .NSyWWkkyyyyWWkkySn. .NSyNNNNyyyyNNNNySn.
  .NSyWWkkySSyWWkkySn. .NSyWWkkySSyWWkkySn. .NSyNNNNySSyNNNNySn.
  .NSyWWWWyOOyWWWWySn. .NSyWWWWyOOyWWWWySn. .NSynnnnyOOynnnnySn.
  .NNSyyyySOOSyyyySnn. .NNSyyyyOOOOyyyySnn. .NNSyyyySOOSyyyySnn.
  ..NNSSSSSooSSSSSnn.. ..NNSSSSSkkSSSSSnn.. ..NNSSSSSooSSSSSnn..
  ..PPNNNNNNNNNNNnpp.. ..PPNNNNNooNNNNnpp.. ..PPNNNNNNNNNNNnpp..
  .NPPPPPPPPPPPPPpppn. .NPPPPPPPPPPPPPpppn. .NPPPPPPPPPPPPPpppn.
  NNNpPPPPPPPPPPpppnnn NNNpPPPPPPPPPPpppnnn NNNpPPPPPPPPPPpppnnn
  NNNnSSSSSSSPPpSsnNnn NNNnSSSSSSSPPpSsnNnn NNNnSSSSSSSPPpSsnNnn
  NNNnSsSSsSSPPpSsnNnn NNNnSsSSsSSPPpSsnNnn NNNnSsSSsSSPPpSsnNnn
  NNNnSSSSSSSyyoSsnNnn NNNnSSSSSSSyyoSsnNnn NNNnSSSSSSSyyoSsnNnn
  .NNnSSsSSsSSSsSsnNn. .NNnSSsSSsSSSsSsnNn. .NNnSSsSSsSSSsSsnNn.
  ..NnSSSSSSSSSSssnn.. ..NnSSSSSSSSSSssnn.. ..NnSSSSSSSSSSssnn..`)
