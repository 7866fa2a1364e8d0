# The form in Tk, which shows no accessibility tree.
wm title . "Order form"
proc say {line} { puts $line; flush stdout }

switch [lindex [array get env FORM_LOOK] 1] {
  dark {
    tk_setPalette background #2b2b2b foreground #eeeeee
    ttk::style configure . -background #2b2b2b -foreground #eeeeee -fieldbackground #151515
    foreach style {TEntry TSpinbox TCombobox} { ttk::style configure $style -fieldbackground #151515 }
    ttk::style map . -background {active #444444}
    ttk::style map TCombobox -fieldbackground {readonly #151515}
  }
  large { foreach font [font names] { font configure $font -size 14 } }
}

menu .bar
menu .bar.file -tearoff 0
menu .bar.file.export -tearoff 0
.bar add cascade -label File -menu .bar.file
.bar.file add command -label New -command {say "chose new"}
.bar.file add cascade -label Export -menu .bar.file.export
.bar.file.export add command -label "As PDF..." -command {say "chose pdf"}
.bar.file.export add command -label File -command {say "chose file"}
. configure -menu .bar

lassign {Nobody hunter2 "Land 1" 1 false} name password country quantity gift
for {set number 1} {$number <= 80} {incr number} { lappend countries "Land $number" }
tk_optionMenu .ship ship {Land 1} {Land 2} {Land 3}
trace add variable ship write {apply {args {say "ships to $::ship"}}}
set fields [list \
  "Full name:" [ttk::entry .name -textvariable name] \
  "Password:" [ttk::entry .password -textvariable password -show *] \
  "Country:" [ttk::combobox .country -textvariable country -values $countries -state readonly] \
  "Ship to:" .ship \
  "Quantity:" [ttk::spinbox .quantity -textvariable quantity -from 1 -to 99] \
  "Phone:" [ttk::entry .home] \
  "Phone:" [ttk::entry .work]]
foreach {label field} $fields { grid [ttk::label ${field}Label -text $label] $field -sticky ew -padx 12 -pady 4 }
grid x [ttk::checkbutton .gift -text "Gift wrap" -variable gift -onvalue true -offvalue false] -sticky w -padx 12
grid x [ttk::button .order -text Order -command {
  say [string tolower "ordered $name|$password|$country|$quantity|$gift"]
}] -pady 8
