// Tables, marked up so that tables.css can fold them for a phone.
import type { Token, Tokens } from 'marked'
import { escapeHtml } from './highlight.ts'

/** About as many characters as fit across a phone. */
const LINE = 40

/** `inline` renders what a cell holds. The roles keep it a table for screen readers when it is folded. */
export function tableHtml(table: Tokens.Table, inline: (tokens: Token[]) => string): string {
  const { header, rows } = table
  const lengths = header.map((_, i) =>
    Math.max(...rows.map((row) => row[i].text.replace(/\]\(.*?\)|[[`*]/g, '').length)),
  )
  const fits = lengths.reduce((sum, length) => sum + Math.max(length, 6) + 2, 0) <= LINE
  const fold = fits ? 'columns' : header.length === 2 ? 'pairs' : 'cards'

  function attributes({ align }: Tokens.TableCell, column: number): string {
    const wide = column === 0 || lengths[column] > LINE * 0.75
    return (align ? ` align="${align}"` : '') + (wide ? ' class="wide"' : '')
  }
  function heading(cell: Tokens.TableCell, column: number): string {
    const [tag, role] = cell.text ? ['th', 'columnheader'] : ['td', 'cell']
    return `<${tag} role="${role}"${attributes(cell, column)}>${inline(cell.tokens)}</${tag}>`
  }
  function data(cell: Tokens.TableCell, column: number): string {
    const name = header[column].text.replaceAll('`', '')
    const named = column > 0 && name && name !== 'Meaning' && fold === 'cards'
    const label = named ? ` data-label="${escapeHtml(name)}"` : ''
    return `<td role="cell"${attributes(cell, column)}${label}>${inline(cell.tokens)}</td>`
  }

  const row = (cells: string[]): string => `<tr role="row">${cells.join('')}</tr>`
  const body = rows.map((cells) => row(cells.map(data))).join('')
  // What scrolls sideways must be within reach of the keyboard.
  return `<div class="table" data-fold="${fold}" tabindex="0"><table role="table"><thead>${row(header.map(heading))}</thead><tbody>${body}</tbody></table></div>`
}
