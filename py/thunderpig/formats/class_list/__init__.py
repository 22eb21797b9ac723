"""Class lists, as school systems export them and teachers type them.

| module | takes | gives |
|---|---|---|
| `tables` | text | a table |
| `layout` | a table | a guess at its heading and its name columns |
| `people` | a table and its layout | a name for each row |
| `doubts` | those people | a guess at who is no pupil |
| `reading` | tables, and the teacher's corrections to those guesses | the names |
| `files` | a file's bytes | its tables, and which is likeliest |

`words` holds what lists call things in each language, and `names` tidies one cell.
"""

MOST_NAMES, LONGEST_NAME = 200, 60
