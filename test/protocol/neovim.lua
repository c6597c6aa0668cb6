-- Runs after the set-up in docs/other-editors.md. A failed assertion ends Neovim with status 1.
local function wait(what, is_there)
  assert(vim.wait(50000, is_there, 50), 'no ' .. what)
end

wait('diagnostic', function() return #vim.diagnostic.get(0) > 0 end)
assert(vim.diagnostic.get(0)[1].code == 'misspelt-field')

local function arrow()
  return vim.iter(vim.lsp.inlay_hint.get({ bufnr = 0 })):find(function(hint)
    return hint.inlay_hint.label:find(' ↑') and hint.inlay_hint.position.line == 2
  end)
end
wait('hint', arrow)

local line = vim.api.nvim_buf_get_lines(0, 2, 3, true)[1]
vim.api.nvim_win_set_cursor(0, { 3, (line:find('eats')) })
local answers = vim.lsp.buf_request_sync(0, 'textDocument/hover', vim.lsp.util.make_position_params(0, 'utf-16'), 50000)
assert(answers[1].result.contents.value:find('broader word'), 'no hover')

vim.api.nvim_win_set_cursor(0, { 4, 0 })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == 'Change to "entails"' end })
wait('fix', function() return #vim.diagnostic.get(0) == 0 end)
vim.cmd.write()
