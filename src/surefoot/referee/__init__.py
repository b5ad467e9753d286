"""The life of a game, from picking its level to counting it in the stats.

The referee does no input or output of its own. Its work is written as tasks, which yield what
they need read or changed in storage, and are sent the reply. So all of it runs without a browser.

referee  the verbs of play, and Undo
table    one game with its clock, and its view
tab      the note from which a reload puts the tables back
help     hints, odds and trials
picks    the player's choice of level
boards   where a new game's board comes from
stock    the next tricky or hard board, dealt ahead
shelf    all the games: those in storage, and those `held` until it works again
stored   one game in storage, and which of two tabs' versions of it stands
entries  the cache beside each record
host     the requests to storage
past     the games that can be looked back on
results  what a finished game comes to: bests, races, streaks and the comparison
ladder   the next level or grade to suggest
reports  which site counted a win
history  stats and lists
studies  what the coach keeps of each game, made once
trends   what the studies of one level add up to
notebook what is kept of practice
sitting  which puzzle comes next, and what its answer counts for
backup   all of it, to a file and back
"""
