vim.filetype.add({ extension = { mapkey = "mapkey" } })
vim.lsp.config("mapkey", {
  cmd = { "mapkey", "lsp" },
  filetypes = { "mapkey", "markdown" },
  root_markers = { "mapkey.toml", ".git" },
})
vim.lsp.enable("mapkey")
