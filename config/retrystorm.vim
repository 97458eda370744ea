" Each time that a file is saved, its findings go to the location list: see :lopen and :lnext.
" For Vim 8.2 or later. Save as ~/.vim/plugin/retrystorm.vim.

function! s:Show(buffer, lines, channel) abort
  for window in win_findbuf(a:buffer)
    " Replace our own list, and leave another tool's alone unless there is something to say.
    let ours = getloclist(window, {'title': 0}).title ==# 'retrystorm'
    if ours || !empty(a:lines)
      call setloclist(window, [], ours ? 'r' : ' ', {'title': 'retrystorm', 'lines': a:lines,
            \ 'efm': '%f:%l:%c: %t%*[a-z]: %m'})
    endif
  endfor
  if !empty(a:lines)
    echo strcharpart(a:lines[0], 0, &columns - 15)
  endif
  silent! call remove(getbufvar(a:buffer, ''), 'retrystorm_job')
endfunction

function! s:Scan() abort
  let lines = []
  let b:retrystorm_job = job_start(['retrystorm', '--force-exclude', '--', expand('%:p')], {
        \ 'in_io': 'null',
        \ 'callback': {_, line -> line =~# 'no files were scanned' ? 0 : add(lines, line)},
        \ 'close_cb': function('s:Show', [bufnr('%'), lines])})
endfunction

augroup retrystorm
  autocmd!
  autocmd BufWritePost *.py,*.{,c,m}[jt]s,*.[jt]sx,*.vue,*.svelte,*.go,*.java,*.kt,*.cs,*.rb,*.rs,*.php
        \ call s:Scan()
augroup END
