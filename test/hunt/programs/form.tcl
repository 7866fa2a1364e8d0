# Builds the hunt's forms in Tk: wish form.tcl PORT. ../program.ts describes the protocol.
set hunt [socket 127.0.0.1 [lindex $argv 0]]
fconfigure $hunt -buffering line -encoding utf-8 -blocking 0
fileevent $hunt readable { while {[gets $hunt line] >= 0} { obey {*}[split $line \t] } }
wm withdraw .
set pending 0
set isOwnChange 0
proc bgerror {message} { puts stderr $::errorInfo; exit 1 }

proc say {args} { puts $::hunt [join $args \t] }

proc obey {command args} {
  if {$command eq "report"} { winfo pointerx .; update }
  set ::isOwnChange 1
  do_$command {*}$args
  set ::isOwnChange 0
}

proc got {id args} {
  if {$::isOwnChange} return
  say got $id
  foreach effect $::effects($id) {
    set change [lassign $effect how ms]
    incr ::pending
    set end [expr {[clock milliseconds] + $ms}]
    switch $how {
      timer { after $ms [list finish $change]; continue }
      sleep { after $ms }
      child { exec sleep [expr {$ms / 1000.0}] }
      compute { while {[clock milliseconds] < $end} {} }
    }
    finish $change
  }
}
proc finish {change} { obey set {*}$change; incr ::pending -1 }
proc do_on {id args} { lappend ::effects($id) $args }

proc do_open {title direction width height} {
  destroy .main
  foreach table {path type effects value place} { array unset ::$table }
  set ::path(main) [toplevel .main -width $width -height $height -menu .main.bar]
  set ::type(main) window
  menu .main.bar -tearoff 0
  wm withdraw .main
  wm title .main $title
}

proc do_add {id parent type x y width height text} {
  set holder $::path($parent)
  if {$type eq "menu" && $parent eq "main"} { set holder .main.bar }
  if {$::type($parent) eq "scroller"} {
    set holder $holder.area
    place $holder -width [expr {$x + $width}] -height [expr {$y + $height}]
  }
  set widget [set ::path($id) $holder.$id]
  set ::type($id) $type
  set ::effects($id) {}
  set ::value($id) [expr {$type eq "label" ? $text : ""}]
  switch $type {
    menu { $holder add cascade -label $text -menu [menu $widget -tearoff 0]; return }
    entry { $holder add command -label $text -command [list got $id]; set ::path($id) [list $holder [$holder index end]]; return }
    dialog { toplevel $widget -width $width -height $height; wm withdraw $widget; wm title $widget $text; wm transient $widget .main; return }
    label { label $widget -textvariable ::value($id) -anchor w -justify left -wraplength [expr {$width - 6}] }
    button { button $widget -text $text -command [list got $id] }
    textbox { entry $widget -textvariable ::value($id) }
    spinbutton { spinbox $widget -from 0 -to 100 -textvariable ::value($id) }
    combobox { ttk::combobox $widget -state readonly -textvariable ::value($id) }
    cover { frame $widget -highlightthickness 1 -highlightbackground gray50; bind $widget <Button-1> [list got $id] }
    scroller { frame $widget; frame $widget.area }
  }
  trace add variable ::value($id) write [list got $id]
  set ::place($id) [list -x $x -y $y -width $width -height $height]
  place $widget {*}$::place($id)
}

proc do_set {id name value args} {
  set widget $::path($id)
  switch -glob $name,$::type($id) {
    shown,window { wm deiconify $widget }
    shown,dialog { if {$value} { wm deiconify $widget; bind $widget <Visibility> [list grab $widget] } }
    shown,* { if {$value} { place $widget {*}$::place($id) } else { place forget $widget } }
    enabled,entry { [lindex $widget 0] entryconfigure [lindex $widget 1] -state [expr {$value ? "normal" : "disabled"}] }
    enabled,* { $widget configure -state [expr {$value ? "normal" : "disabled"}] }
    reveals,* { bind $widget <Enter> [list obey set $value shown true] }
    limit,* { $widget configure -validate key -validatecommand "expr {\[string length %P\] <= $value}" }
    scrolled,* { place $widget.area -y -$value }
    place,* { place $widget -x $value -y [lindex $args 0] }
    options,* { $widget configure -values [list $value {*}$args] }
    value,* { set ::value($id) $value }
  }
}

proc do_report {} {
  foreach {id widget} [array get ::path] {
    if {$::type($id) in {window menu entry}} continue
    say state $id {*}[lmap fact {viewable rootx rooty width height} { winfo $fact $widget }] $::value($id)
  }
  say reported $::pending
}
