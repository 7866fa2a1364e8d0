# Notepad's controls differ from one Windows to the next. These do not.
Add-Type -AssemblyName System.Windows.Forms
$form = [Windows.Forms.Form]@{ Text = 'Greeting form' }
$menu = [Windows.Forms.MenuStrip]::new()
$menu.Items.Add('File').DropDownItems.Add('Quit').Add_Click({ $form.Close() })
$label = [Windows.Forms.Label]@{ Text = 'Name'; Left = 10; Top = 43; Width = 50 }
$name = [Windows.Forms.TextBox]@{ Left = 70; Top = 40 }
$greet = [Windows.Forms.Button]@{ Text = 'Greet'; Left = 70; Top = 80 }
$greeting = [Windows.Forms.Label]@{ Left = 70; Top = 120 }
$greet.Add_Click({ $greeting.Text = "Hello $($name.Text)" })
$form.Controls.AddRange(@($label, $name, $greet, $greeting, $menu))
[Windows.Forms.Application]::Run($form)
