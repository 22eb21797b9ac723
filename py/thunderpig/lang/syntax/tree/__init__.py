"""The syntax tree: one frozen class for each thing that a text can say."""

from thunderpig.lang.syntax.tree.base import *
from thunderpig.lang.syntax.tree.boards import *
from thunderpig.lang.syntax.tree.cards import *
from thunderpig.lang.syntax.tree.headings import *
from thunderpig.lang.syntax.tree.lines import *
from thunderpig.lang.syntax.tree.people import *
from thunderpig.lang.syntax.tree.questions import *
from thunderpig.lang.syntax.tree.rows import *
from thunderpig.lang.syntax.tree.secrets import *
from thunderpig.lang.syntax.tree.statements import *
from thunderpig.lang.syntax.tree.teams import *
from thunderpig.lang.syntax.tree.token_kinds import *
from thunderpig.lang.syntax.tree.values import *
