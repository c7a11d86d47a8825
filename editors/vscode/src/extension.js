import * as vscode from "vscode";
import { openPreview } from "./preview.js";
import { Server } from "./server.js";

const server = new Server();

/**
 * Only a guess, so that other Markdown starts no program. The server finds the real fences.
 * @param {vscode.TextDocument} document
 */
const mayHoldBoards = (document) =>
  document.languageId === "mapkey" ||
  (document.languageId === "markdown" && /(```|~~~)[ \t]*mapkey/i.test(document.getText()));

/** @param {vscode.ExtensionContext} context */
export function activate(context) {
  /** @type {ReturnType<typeof openPreview> | undefined} */
  let preview;
  const showPreview = () => {
    if (preview) return preview.reveal();
    preview = openPreview(context.extensionUri, server, () => (preview = undefined));
  };
  const restart = async () => {
    await server.restart();
    preview?.redraw();
  };
  const startFor = (/** @type {vscode.TextDocument} */ document) => {
    if (!server.isWanted && mayHoldBoards(document)) void server.start();
  };
  context.subscriptions.push(
    vscode.commands.registerCommand("mapkey.showPreview", showPreview),
    vscode.commands.registerCommand("mapkey.restart", restart),
    vscode.workspace.onDidOpenTextDocument(startFor),
    vscode.workspace.onDidChangeTextDocument((change) => startFor(change.document)),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("mapkey.path") && restart()),
  );
  vscode.workspace.textDocuments.forEach(startFor);
}

export const deactivate = () => server.stop();
