export const id=4294,ids=[4294],modules={63115:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{SA:()=>SILENT_OWNER,ch:()=>TOO_LONG,cv:()=>MAX_CLIPBOARD_BYTES});const MAX_MIB=16,MAX_CLIPBOARD_BYTES=MAX_MIB*2**20,TOO_LONG={why:`its text is over the limit of ${MAX_MIB} MiB`},SILENT_OWNER={why:"the program that holds it does not ans\
wer"}}),24294:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{checkConsole:()=>checkConsole,checkGrants:()=>checkGrants,openMacos:()=>openMacos,requireMacosPermissions:()=>requireMacosPermissions});var external_node_child_process_=__webpack_require__(31421),external_node_util_=__webpack_require__(
57975),errors=__webpack_require__(76578),desktop=__webpack_require__(26164),clipboard_limits=__webpack_require__(63115);const WRITE_LIMIT_MS=15e3,env={LANG:"en_US.UTF-8"},macosClipboard={read:limitMs=>(0,external_node_util_.promisify)(external_node_child_process_.execFile)("/usr/bin/pbpaste",{env,timeout:Math.ceil(limitMs),maxBuffer:clipboard_limits.cv}).then(({stdout})=>stdout,error=>({why:`pbpas\
te failed (${(0,errors.bD)(error).trim()})`})),async write(text){const copying=(0,external_node_util_.promisify)(external_node_child_process_.execFile)("/usr/bin/pbcopy",{env,timeout:WRITE_LIMIT_MS});copying.child.stdin?.on("error",()=>{}).end(text),await copying.catch(error=>{throw new desktop.$(`pbcopy failed (${(0,errors.bD)(error).trim()}). It needs a desktop login.`)})}},WINDOWS_PROBE=`
ObjC.import('AppKit');
ObjC.import('CoreGraphics');
JSON.stringify({
  frontPid: $.NSWorkspace.sharedWorkspace.frontmostApplication.processIdentifier,
  windows: ObjC.deepUnwrap(ObjC.castRefToObject($.CGWindowListCopyWindowInfo(17, 0))),
});
`,MODAL_PANEL_LAYER=8,FLOATING_LAYER=3;function windowsIn(answer){const{frontPid,windows}=JSON.parse(answer),ordinary=windows.filter(({kCGWindowLayer:layer})=>layer>=0&&layer<=MODAL_PANEL_LAYER),active=ordinary.find(each=>each.kCGWindowOwnerPID===frontPid&&each.kCGWindowLayer!==FLOATING_LAYER);return{all:ordinary.map(({kCGWindowBounds:{X,Y,Width,Height},...window})=>({id:window.kCGWindowNumber,pid:window.
kCGWindowOwnerPID,title:window.kCGWindowName??"",box:{x:X,y:Y,width:Width,height:Height}})),active:active?.kCGWindowNumber??-1}}var system=__webpack_require__(903);const PIXELS_PER_NOTCH=40,PROBE_LIMIT_MS=15e3,PROBE=`
ObjC.import('ApplicationServices');
ObjC.bindFunction('CGPreflightScreenCaptureAccess', ['bool', []]);
[$.CGPreflightScreenCaptureAccess(), $.AXIsProcessTrusted()].join(' ');
`,SLEEP_PROBE=`
ObjC.import('ApplicationServices');
Boolean($.CGDisplayIsAsleep($.CGMainDisplayID()));
`;async function openMacos(signal){const[,registry,asleep]=await Promise.all([requireMacosPermissions(signal),outputOf("/usr/sbin/ioreg",["-n","Root","-d","1","-w","0"],signal).catch(()=>""),javaScript(SLEEP_PROBE,signal).catch(()=>"")]);return checkConsole(registry,asleep),{notch:PIXELS_PER_NOTCH,movesLate:!0,listWindows:()=>javaScript(WINDOWS_PROBE).then(windowsIn).catch(error=>{throw new desktop.
$(`macOS did not list its windows (${(0,errors.bD)(error).trim().split(`
`).at(-1)??""})`)}),clipboard:macosClipboard,typeText:(text,typing,call)=>(0,system.y)(text,typing,character=>call("typeCharacter",character)),close:()=>Promise.resolve()}}async function requireMacosPermissions(signal){checkGrants(await probe(signal))}async function probe(signal){try{return await javaScript(PROBE,signal)}catch(error){throw signal?.throwIfAborted(),new desktop.$(`macOS did not say \
whether this program may see the screen (${(0,errors.bD)(error).split(`
`).at(-2)??"no answer"}). It needs macOS 14 or later and a desktop login: use a LaunchAgent, not a daemon or SSH.`)}}function javaScript(script,signal){return outputOf("/usr/bin/osascript",["-l","JavaScript","-e",script],signal)}async function outputOf(program,args,signal){return(await(0,external_node_util_.promisify)(external_node_child_process_.execFile)(program,args,{signal,timeout:PROBE_LIMIT_MS})).
stdout}function checkConsole(registry,asleep){if((/"IOConsoleUsers" = \((.*)\)/.exec(registry)?.[1]?.split("},")??[]).find(login=>login.includes('"kCGSSessionOnConsoleKey"=Yes'))?.includes('"CGSSessionScreenIsLocked"=Yes'))throw new desktop.$("the desktop is locked. Unlock it, and turn off its screen lock.");if(asleep.trim()==="true")throw new desktop.$('the display is asleep. Wake it, and keep it\
 awake with "caffeinate -d".')}function checkGrants(answer){const granted=answer.trim().split(" "),missing=["Screen Recording","Accessibility"].filter((_,index)=>granted[index]!=="true");if(missing.length!==0)throw new desktop.$(`macOS has not granted ${missing.join(" or ")}. In System Settings > Privacy & Security, add the program that starts Sightloop (your terminal, or ${process.execPath} for a\
 LaunchAgent) under ${missing.join(" and ")}, then start that program again.`)}})};
