// The picture beside the text. It shows the board at the caret of the last editor that may hold one.

/** @import { FromPage, Picture, ToPage } from "./messages.js" */
/** @import { Range } from "vscode-languageclient" */
/** @typedef {Omit<Picture, "tiles"> & { tiles: { x: number, y: number, range: Range }[] }} Answer */

import * as vscode from "vscode";
import { LANGUAGES, SCHEMES } from "./documents.js";

/**
 * @param {vscode.Uri} extension
 * @param {import("./server.js").Server} server
 * @param {() => void} onClose
 */
export function openPreview(extension, server, onClose) {
  const media = vscode.Uri.joinPath(extension, "media");
  const panel = vscode.window.createWebviewPanel(
    "mapkey.preview",
    "Board",
    { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
    { enableScripts: true, enableForms: false, localResourceRoots: [media] },
  );
  /** @type {vscode.TextEditor | undefined} */
  let editor;
  /** @type {{ document: vscode.TextDocument, version: number, ranges: vscode.Range[] } | undefined} */
  let shown;
  let [serial, isDrawing, isStale, isClosed] = [0, false, false, false];

  const post = (/** @type {ToPage} */ message) => isClosed || panel.webview.postMessage(message);
  /** A picture of an older text has the wrong places. */
  const ranges = () =>
    (shown?.document === editor?.document && shown?.version === editor?.document.version && shown?.ranges) || [];

  /** @param {vscode.TextEditor | undefined} next */
  function follow(next) {
    if (!next || !LANGUAGES.includes(next.document.languageId) || !SCHEMES.includes(next.document.uri.scheme)) return;
    editor = next;
    panel.title = `Board: ${next.document.uri.path.split("/").pop()}`;
    void redraw();
  }

  /** One request at a time, so that a large board never queues up behind typing. */
  async function redraw() {
    isStale = true;
    if (isDrawing) return;
    isDrawing = true;
    while (isStale && !isClosed && panel.visible) {
      isStale = false;
      await draw().catch((error) => notice(`The board can't be drawn: ${error.message}`));
    }
    isDrawing = false;
  }

  async function draw() {
    if (!editor || editor.document.isClosed) return notice("Open a map, or a Markdown page with a mapkey fence.");
    const { document, selection } = editor;
    const client = await server.start();
    if (!client) return notice("The mapkey program is not running. See the setting mapkey.path.");
    const { version } = document;
    const { Dark, HighContrast } = vscode.ColorThemeKind;
    /** @type {Answer | null} */
    const answer = await client.sendRequest("mapkey/preview", {
      textDocument: { uri: document.uri.toString() },
      position: { line: selection.active.line, character: selection.active.character },
      theme: [Dark, HighContrast].includes(vscode.window.activeColorTheme.kind) ? "dark" : "color",
    });
    if (!answer) return notice("There is no board here, or it is too large to draw.");
    const places = answer.tiles.map(
      ({ range: { start, end } }) => new vscode.Range(start.line, start.character, end.line, end.character),
    );
    shown = { document, version, ranges: places };
    post({ kind: "picture", picture: answer, serial: ++serial });
    light();
  }

  /** @param {string} text */
  function notice(text) {
    shown = undefined;
    post({ kind: "notice", text });
  }

  /** Whether the caret is on a tile of the picture. */
  function light() {
    const caret = editor?.selection.active;
    const tile = caret ? ranges().findIndex((range) => range.contains(caret)) : -1;
    post({ kind: "light", tile });
    return tile >= 0;
  }

  /** @param {FromPage} message */
  async function hear(message) {
    if (message.kind === "ready") return redraw();
    const selection = message.serial === serial && ranges()[message.tile];
    if (selection && editor) {
      await vscode.window.showTextDocument(editor.document, { viewColumn: editor.viewColumn, selection });
    }
  }

  const config = vscode.workspace.createFileSystemWatcher("**/mapkey.toml");
  const listeners = [
    config,
    ...[config.onDidCreate, config.onDidChange, config.onDidDelete].map((event) => event(redraw)),
    panel.webview.onDidReceiveMessage(hear),
    panel.onDidChangeViewState(redraw),
    vscode.window.onDidChangeActiveColorTheme(redraw),
    vscode.window.onDidChangeActiveTextEditor(follow),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
      // In Markdown, the caret may have gone to another fence.
      if (textEditor === editor && !light() && editor.document.languageId === "markdown") void redraw();
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) => document === editor?.document && redraw()),
    vscode.workspace.onDidCloseTextDocument((document) => document === editor?.document && redraw()),
    // A change of language closes a document and opens it again.
    vscode.workspace.onDidOpenTextDocument(() => follow(vscode.window.activeTextEditor)),
  ];
  panel.onDidDispose(() => {
    isClosed = true;
    listeners.forEach((listener) => listener.dispose());
    onClose();
  });
  panel.webview.html = page(panel.webview, media);
  follow(vscode.window.activeTextEditor);
  return { redraw, reveal: () => panel.reveal(undefined, true) };
}

/**
 * It may load its own script and style, and nothing else.
 * @param {vscode.Webview} webview
 * @param {vscode.Uri} media
 */
function page(webview, media) {
  const nonce = crypto.randomUUID();
  const address = (/** @type {string} */ name) => webview.asWebviewUri(vscode.Uri.joinPath(media, name));
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Board</title>
<link rel="stylesheet" href="${address("page.css")}">
</head>
<body><main></main><script type="module" nonce="${nonce}" src="${address("page.js")}"></script></body>
</html>`;
}
