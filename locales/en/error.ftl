error-locale = the languages are { $tags }
error-square = a square is a file from a to h and a rank from 1 to 8, such as e4
error-level = a level is a whole number from 1, the weakest, to 5
error-letters = the piece languages are: { $codes }
error-house-name = { $name } is not a house rule; they are { $known }
error-house-value = { $name } has no such value; write { $name }={ $usual } or { $name }={ $other }
error-house-twice = { $name } is set to both { $usual } and { $other }
error-no-such-move = the game has no move at ply { $ply }
error-variation-start = a variation must start in the position before the move that it replaces
error-too-deep = variations may nest { $depth } deep at most
error-tag-name = the name of a tag is made of letters, digits and _
error-reserved-tag = the { $tag } tag follows from the game, and cannot be set by itself
error-impossible-start = the game starts from a position that is impossible under these house rules
error-impossible-position = the position itself is impossible: { $cause }
error-other-position = { $written } is a move of another position
error-no-game = there is no game in this text
error-second-game = a second game starts here, but only one is wanted
error-too-long-to-write = in canonical form this game would be longer than { $limit } MiB, and could not be read again; it stays as it is
# Words that a program has given to a diagnostic.
error-given = { $words }
