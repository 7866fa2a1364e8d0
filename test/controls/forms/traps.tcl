# Words that stand above something that looks like their field, in a program with no tree.
wm title . "Order form"
lassign {0 0 0 Never} quiet first second size
proc pressed {what} { puts "pressed $what"; flush stdout }

grid x [ttk::checkbutton .quiet -text "Quiet mode" -variable quiet] -sticky w -pady 6
grid [ttk::label .ownerLabel -text Owner:] [ttk::entry .owner] -sticky w -padx 6 -pady 6
grid [ttk::label .sizeLabel -text Size:] \
  [ttk::combobox .size -textvariable size -values {Never Large} -state readonly] -sticky w -padx 6 -pady 6
grid x [ttk::checkbutton .first -text "Spare one" -variable first] -sticky w -pady 6
grid x [ttk::checkbutton .second -text "Spare two" -variable second -command {pressed second}] -sticky w -pady 6
bind .owner <Button> {pressed owner}
