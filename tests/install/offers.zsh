# Types a line and Tab into an interactive zsh, and prints the matches that completion adds.
# Usage: zsh -f offers.zsh FOLDER_OF_FUNCTIONS LINE
zmodload zsh/zpty
cat >../zshrc <<END
fpath=(${(q)1} \$fpath)
autoload compinit && compinit -u -d ../zcompdump
compadd() {
    local -a found
    if ((! \${@[(I)-[ODA]]})); then
        builtin compadd -O found "\$@"
        print -rl -- \$found >>../offers
    fi
    builtin compadd "\$@"
}
finish() { exit }
comppostfuncs=(finish)
print RE''ADY
END
: >../offers
zpty shell zsh -f -i
zpty -w shell 'source ../zshrc'
zpty -r shell seen '*READY*'
zpty -wn shell $2$'\t'
while zpty -r shell seen; do :; done
grep . ../offers
exit 0
