# Boxes that have something joined to their end, in a program with no tree.
wm title . "Order form"
set copies 1

grid [label .copiesLabel -text Copies] [spinbox .copies -from 1 -to 50 -textvariable copies] -sticky w -padx 6 -pady 6
frame .area
pack [text .area.text -width 20 -height 3] [scrollbar .area.bar] -side left -fill y
grid [label .notesLabel -text Notes] .area -sticky w -padx 6 -pady 6
bind .copies <FocusOut> {set copies [expr {min($copies, 50)}]}
bind .copies <Return> {puts "ordered $copies <[.area.text get 1.0 end-1c]>"; flush stdout}
