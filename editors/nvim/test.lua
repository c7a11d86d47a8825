-- Run by ./test. It uses Neovim's own commands where it can, so that Neovim reads the answers.

local here = vim.fs.dirname(vim.fs.abspath(arg[0]))
vim.fn.chdir(arg[1])
vim.fn.writefile({}, "mapkey.toml")

local function eventually(expected, look)
  local is_met = vim.wait(10000, function()
    return vim.deep_equal(look(), expected)
  end, 10)
  assert(is_met, ("expected %s, found %s"):format(vim.inspect(expected), vim.inspect(look())))
end

local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer or 0, 0, -1, true), "\n")
end

local function open(name, content)
  vim.fn.writefile(vim.split(content, "\n"), name)
  vim.cmd.edit({ name, bang = true })
  eventually(1, function()
    return #vim.lsp.get_clients({ bufnr = 0, name = "mapkey" })
  end)
end

--- Each as its line and byte, from 0.
local function errors()
  return vim.tbl_map(function(it)
    return { it.lnum, it.col }
  end, vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }))
end

local function act(wanted)
  vim.lsp.buf.code_action({ apply = true, filter = wanted })
end

local failures = 0
local function test(name, body)
  local passed, why = pcall(body)
  failures = failures + (passed and 0 or 1)
  io.write(passed and ("ok    %s\n"):format(name) or ("FAIL  %s: %s\n"):format(name, why))
end

test("the manual has these lines of config", function()
  local function read(path)
    return table.concat(vim.fn.readfile(vim.fs.joinpath(here, path)), "\n")
  end
  assert(read("../../docs/editors.md"):find(read("mapkey.lua"), 1, true))
end)

test("diagnostics follow typing, past wide characters", function()
  open("typing.mapkey", "F5.🐑.X5")
  eventually({ { 0, 3 }, { 0, 8 } }, errors)
  vim.api.nvim_buf_set_text(0, 0, 8, 0, 9, { "G" })
  eventually({ { 0, 3 } }, errors)
  vim.api.nvim_buf_set_text(0, 0, 3, 0, 7, { "M4" })
  eventually({}, errors)
end)

test("hover explains a tile", function()
  open("hover.mapkey", "M10.G2.J9")
  vim.lsp.buf.hover()
  eventually(true, function()
    return vim.b.lsp_floating_preview ~= nil
  end)
  local shown = text(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview)):lower()
  assert(shown:find("ore") and shown:find("3 pips"), shown)
end)

test("completion offers a setting", function()
  open("complete.mapkey", "@pla\nM10.G2.J9")
  vim.api.nvim_win_set_cursor(0, { 1, 3 })
  local params = { textDocument = vim.lsp.util.make_text_document_params(), position = { line = 0, character = 4 } }
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, "textDocument/completion", params, 10000)))
  local item = assert(vim.iter(answer.result.items):find(function(it)
    return it.label:find("players")
  end))
  vim.lsp.util.apply_text_edits({ item.textEdit }, vim.api.nvim_get_current_buf(), "utf-16")
  assert(vim.startswith(text(), "@players"), text())
end)

test("a code action mends a tile", function()
  open("fix.mapkey", "M10.W12.J9")
  eventually({ { 0, 4 } }, errors)
  vim.api.nvim_win_set_cursor(0, { 1, 4 })
  act(function(action)
    return action.title:find("F12")
  end)
  eventually("M10.F12.J9", text)
end)

test("a command fills the holes, and keeps comments", function()
  open("holes.mapkey", "# mine\nM10.?.J9")
  act(function(action)
    return action.title == "Fill the holes"
  end)
  eventually(true, function()
    return text():find("^# mine\nM10%.%u%d*%.J9$") ~= nil
  end)
end)

test("formatting gives rows", function()
  open("format.mapkey", "m10.g2.j9+f12.c6")
  vim.lsp.buf.format({ timeout_ms = 10000 })
  eventually("M10.G2.J9\n+F12.C6", text)
end)

test("tiles are coloured by terrain", function()
  open("colours.mapkey", "M10.G2.J9")
  eventually({ sheep = true }, function()
    return vim.tbl_get(vim.lsp.semantic_tokens.get_at_pos(0, 0, 4) or {}, 1, "modifiers")
  end)
end)

test("in Markdown only fences are read and formatted", function()
  local page = "m7 is a road.\n\n```mapkey\n%s\n```\n\n```mapkey\nF5.X5\n```"
  open("page.md", page:format("m10.g2+f12"))
  eventually({ { 7, 3 } }, errors)
  vim.lsp.buf.format({ timeout_ms = 10000 })
  eventually(page:format("M10.G2\n+F12"), text)
end)

vim.cmd.cquit({ count = math.min(failures, 1), bang = true })
