"""All that can be asked of the app. Each group is handled in one module, which must handle every member."""

from .after import *
from .before import *
from .company import *
from .general import *
from .match import *

Action = (
    General
    | Report
    | SettingUp
    | Challenging
    | Practising
    | Choosing
    | Playing
    | Hosting
    | Naming
    | Ranking
    | Reviewing
    | Filing
)
