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
grid [label .aboveLabel -text Code] [entry .above] -sticky w
grid [label .pathLabel -text Path] [entry .path -textvariable path -width 14 -background [. cget -background]] -sticky w
grid [label .notesLabel -text Notes] [text .notes -width 25 -height 3] -sticky w
grid [label .streetLabel -text Street] \
  [entry .street -textvariable street -width 14 -validate key -validatecommand {expr {![string match *#* %P]}}] -sticky w
grid x [button .save -text Save -command {puts "saved $street $path [.notes get 1.0 end-1c]."; flush stdout}] -pady 6
set path /home/user/old/place/file.txt
.notes insert end "one\ntwo\nthree\nfour\nfive"
bind .owner <Button> {pressed owner}
