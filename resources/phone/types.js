/**
 * What the server sends. Places are in the table's units. The page knows no game: only pictures, places and actions.
 *
 * @typedef {[left: number, top: number, width: number, height: number]} Area
 * @typedef {{x: number, y: number}} Point
 * @typedef {[number, number][][]} Trail
 *
 * @typedef {object} Piece
 * @property {string} key
 * @property {number} x
 * @property {number} y
 * @property {number} w
 * @property {number} h
 * @property {number} margin How far its picture reaches beyond it.
 * @property {string} [picture]
 * @property {number} [angle]
 * @property {number} [faint]
 * @property {string} [part] A place that a touch on it is on too.
 * @property {string[]} [from] Where it flies from when it appears.
 * @property {boolean} [fixed] Whether it lies over the board, as a supply does, and not on it.
 * @property {boolean} [pile] Whether it can be spread out.
 * @property {boolean} [solid] Whether it keeps a touch from what lies under it.
 *
 * @typedef {object} Action
 * @property {string} label
 * @property {"board" | "bar" | "undo" | "hint" | "talk" | "list"} place
 * @property {boolean} [primary]
 * @property {string} [question] To ask first.
 * @property {string[]} [path] Its menus.
 * @property {string[]} [pieces]
 * @property {string[]} [targets]
 * @property {boolean} [costly]
 * @property {boolean} [invites]
 * @property {boolean} [spare] Offered only where there is no other way.
 * @property {boolean} [draft] Whether it only tries an arrangement out.
 * @property {boolean} [quick] Whether it needs no second tap.
 *
 * @typedef {{key: string, name: string, colour: string, score: string, state: string}} Seat
 * @typedef {{runs: [string, string][], bar: string, heading: boolean, spoken: boolean}} LogLine
 * @typedef {{reason: string, rows: string[][]}} Result
 *
 * @typedef {object} Scene
 * @property {"scene"} type
 * @property {[number, number]} size Of the board, without its tray.
 * @property {string} backdrop
 * @property {Piece[]} pieces Lowest first.
 * @property {Area[]} own The hand or personal board, in blocks.
 * @property {Area | null} main What to show of the board, if not what can be played.
 * @property {Area[]} panels
 * @property {string[]} notes
 * @property {string} title
 * @property {string} progress
 * @property {string} count
 * @property {string} prompt
 * @property {number | null} about The seat that the prompt is about.
 * @property {boolean} asked
 * @property {number | null} me
 * @property {number} focus
 * @property {Seat[]} seats
 * @property {string[]} places Of the latest news.
 * @property {string} offer
 * @property {Action[]} actions
 * @property {boolean} listed Whether there are moves to list.
 * @property {{lines: string[], keys: string[], trail: Trail} | null} hint
 * @property {Result | null} result
 * @property {number} kept How many lines of the log still stand.
 * @property {LogLine[]} log Those that follow them.
 *
 * @typedef {{seat: number, label: string, name: string, colour: string}} FreeSeat
 * @typedef {{type: "door", title: string, seats: FreeSeat[], waiting: boolean, note: string}} Door
 * @typedef {{type: "rules", topic: string, html: string, topics: [string, string][]}} Rules
 * @typedef {{type: "tip", lines: string[], card: string, pieces: Piece[]}} Tip
 *
 * @typedef {object} Part Of a page of the table aid. It has the properties that its kind needs.
 * @property {"text" | "table" | "terms" | "field" | "buttons"} kind
 * @property {string} key
 * @property {string} text
 * @property {string} style
 * @property {string[][]} rows
 * @property {{act: string, label: string, lit: boolean, primary: boolean}[]} acts
 * @property {string} field
 * @property {string} typed
 * @property {number} value
 * @property {number} low
 * @property {number} high
 * @property {boolean} awaited
 *
 * @typedef {{type: "sheet", title: string, who: string, tool: string, tools: string[][], parts: Part[]}} Sheet
 * @typedef {Scene | Sheet | Door | Rules | Tip
 *   | {type: "words", lang: string, words: Record<string, string>}
 *   | {type: "admitted", token: string}
 *   | {type: "unknown" | "note", text: string}
 *   | {type: "aim", offer: string, pieces: Piece[], trail: Trail}
 *   | {type: "moves", offer: string, actions: Action[]}
 *   | {type: "pong"}} News
 */
export {};
