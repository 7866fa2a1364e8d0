# The form of form.py in Tk, which shows no accessibility tree.
wm title . Members
lassign {"" Leeds "" 0 Chile} name city code terms country
ttk::entry .name -textvariable name -width 32
ttk::entry .city -textvariable city
ttk::entry .code -textvariable code -show *
ttk::checkbutton .terms -variable terms -text "Accept terms"
ttk::combobox .country -textvariable country -state readonly -values {Chile Ghana Norway Peru}
ttk::button .send -text Send -command {
  puts "sent {\"name\": \"$name\", \"city\": \"$city\", \"code\": \"$code\", \"terms\": $terms, \"country\": \"$country\"}"
}
set labels {name Name city City code "Door code" terms "" country Country send ""}
dict for {key label} $labels {
  grid [ttk::label .${key}Label -text $label] .$key -sticky ew -padx 16 -pady 8
}
focus .name
fconfigure stdout -buffering line
bind .name <FocusIn> {
  puts "places {[join [lmap key [dict keys $labels] {
    string cat "\"$key\": \[[join [lmap what {rootx rooty width height} {winfo $what .$key}] ,]\]"
  }] ,]}"
}
