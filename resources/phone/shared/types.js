/**
 * What a shared page holds. An index is a number of moves made, and other numbers are places in the album.
 *
 * @typedef {[splices: number[][], log: number[], remarks: number[]]} Step What one move changed and added.
 *
 * @typedef {object} Line The game, which is the first, or a variation.
 * @property {string} name
 * @property {number} parent Its place among the lines.
 * @property {number} first The index of its first step. Earlier positions are its parent's.
 * @property {Step[]} steps
 * @property {number[]} turns The indexes at which they begin.
 * @property {[index: number, text: string, colour: string][]} mistakes
 * @property {[index: number, text: string][]} notes
 * @property {number[][][]} points For each chart: an index, and then a figure for each of its series.
 *
 * @typedef {{title: string, series: [name: string, colour: string][], percent: boolean}} Legend
 *
 * @typedef {object} Story
 * @property {string} title
 * @property {string[]} about
 * @property {Record<string, string>} words
 * @property {Legend[]} charts
 * @property {Line[]} lines
 * @property {any[]} album Parts of scenes, pieces, lines of text, and pictures in base 64.
 *
 * @typedef {import("../types.js").Piece & {tip: number[], card?: string}} Piece
 * @typedef {(line: Line, index: number) => void} Go
 */
export {};
