export const id=5205,ids=[5205],modules={75205:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{startVirtualDisplay:()=>startVirtualDisplay});var external_node_crypto_=__webpack_require__(77598),promises_=__webpack_require__(51455),display_settings=__webpack_require__(33882),appearance=__webpack_require__(54692),environment=__webpack_require__(
13137),virtual_folder=__webpack_require__(61098),clock=__webpack_require__(13347),connection=__webpack_require__(22394),properties=__webpack_require__(66028);const POLL_MS=4,bind=(action,names,button="Left")=>`<mousebind button="${button}" action="${action}">${names.map(name=>`<action name="${name}"/>`).join("")}</mousebind>`,OPENBOX_CONFIG=`<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew><followMouse>no</followMouse></focus>
  <placement><policy>Smart</policy><center>yes</center></placement>
  <theme><name>Clearlooks</name><titleLayout>NLIMC</titleLayout><animateIconify>no</animateIconify></theme>
  <desktops><number>1</number></desktops>
  <resize><popupShow>Never</popupShow></resize>
  <resistance><strength>0</strength><screen_edge_strength>0</screen_edge_strength></resistance>
  <keyboard/>
  <mouse>
    <dragThreshold>1</dragThreshold>
    <screenEdgeWarpTime>0</screenEdgeWarpTime>
    <context name="Client">
      ${["Left","Middle","Right"].map(button=>bind("Press",["Focus","Raise"],button)).join("")}
    </context>
    <context name="Titlebar">
      ${bind("Press",["Focus","Raise"])}${bind("Drag",["Move"])}${bind("DoubleClick",["ToggleMaximize"])}
    </context>
    <context name="Top Right Bottom Left TLCorner TRCorner BLCorner BRCorner">${bind("Drag",["Resize"])}</context>
    <context name="Iconify">${bind("Click",["Iconify"])}</context>
    <context name="Maximize">${bind("Click",["ToggleMaximize"])}</context>
    <context name="Close">${bind("Click",["Close"])}</context>
  </mouse>
  <applications><application class="*"><focus>yes</focus></application></applications>
</openbox_config>
`;async function waitForOpenbox(access,size){const x=await connection.N.open(access);try{const probe=x.client.AllocID();x.client.CreateWindow(probe,x.root,0,0,1,1),x.client.WarpPointer(0,x.root,0,0,0,0,size.width-1,size.height-1);const question=await x.atom("_NET_REQUEST_FRAME_EXTENTS");do await x.perform(()=>x.client.SendClientMessage(x.root,probe,question,32,[])),await clock.m.sleep(POLL_MS);while((await(0,properties.
Pl)(x,probe,"_NET_FRAME_EXTENTS")).length===0)}finally{x.close()}}var private_display=__webpack_require__(772),virtual_services=__webpack_require__(10562),external_node_fs_=__webpack_require__(73024),address=__webpack_require__(56977);const ATTEMPTS=3;async function startXvfb(services,{width,height},authority,env){for(let attempt=1;;attempt++){const number=unusedNumber(),server=await services.start(
["Xvfb",`:${number}`,"-displayfd","1","-auth",authority,"-nolisten","tcp","-noreset","-screen","0",`${width}x${height}x24`,"-dpi","96","-nocursor","-s","0","-r"],env);server.process.exited.then(({signal})=>signal&&(0,promises_.rm)((0,address.sc)(number)).catch(()=>{}));const failure=await Promise.race([server.spoke,server.ended]);if(!failure)return{...server,display:`:${number}`};if(attempt===ATTEMPTS||
!/already (active|running)/.test(failure.message))throw failure}}function unusedNumber(){for(;;){const number=(0,external_node_crypto_.randomInt)(1e3,1e4);if(!(0,external_node_fs_.existsSync)((0,address.sc)(number))&&!(0,external_node_fs_.existsSync)(`/tmp/.X${number}-lock`))return number}}const AS_X_CLIENT={XDG_SESSION_TYPE:"x11",GDK_BACKEND:"x11",QT_QPA_PLATFORM:"xcb"};function startVirtualDisplay(settings,outer,signal){
return(0,private_display.Qz)("x11",startPrograms,settings,outer,signal)}async function startPrograms(services,folder,settings,outer){const{size=display_settings._7}=settings,cookie=(0,external_node_crypto_.randomBytes)(16);await Promise.all([(0,promises_.writeFile)(folder.authority,(0,virtual_folder.q)(cookie),{mode:384}),(0,promises_.writeFile)(folder.openboxConfig,OPENBOX_CONFIG)]);const xvfb=await startXvfb(
services,size,folder.authority,outer),env={...(0,environment.aq)(folder,settings,outer),...await(0,appearance.U)("x11",folder,settings,outer),...AS_X_CLIENT,DISPLAY:xvfb.display,XAUTHORITY:folder.authority},openbox=await services.start(["openbox","--sm-disable","--config-file",folder.openboxConfig],{...outer,...env,...(0,environment.x$)(folder.root)}),access={env,cookie,lost:(0,virtual_services.j)(
xvfb,openbox),temporary:!0};return await Promise.all([(0,private_display.Hz)(services,folder,{...outer,...env}),waitForOpenbox(access,size),(0,appearance.G)(access,settings)]),access}})};
