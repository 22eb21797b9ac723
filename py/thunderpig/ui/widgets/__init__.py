"""Pure views that know no room: buttons, fields, dice and boards."""
