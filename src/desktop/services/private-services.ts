import type { MessageBus } from 'dbus-native';
import type { Environment } from '../../system/environment.js';
import type { DesktopServices, ServiceName, ServiceTypes } from './services.js';

/** The services of one private display. Their code is loaded only when one is asked for. */
export class PrivateServices implements DesktopServices {
  leadTo = (env: Environment): Environment => env;
  private bus?: Promise<MessageBus>;
  private readonly started: { [Name in ServiceName]?: Promise<ServiceTypes[Name]> } = {};
  private readonly starters: { [Name in ServiceName]: (bus: MessageBus) => Promise<ServiceTypes[Name]> } = {
    notifications: async (bus) => (await import('./notifications.js')).startNotifications(bus),
    tray: async (bus) => (await import('./tray.js')).startTray(bus),
    opener: async (bus) => {
      const { leadTo, opener } = await (await import('./opener.js')).startOpener(bus, this.programs);
      this.leadTo = leadTo;
      return opener;
    },
  };

  /** @param programs The whole environment of a program on the display. The bus ends with the display. */
  constructor(private readonly programs: Environment) {}

  get<Name extends ServiceName>(name: Name): Promise<ServiceTypes[Name]> {
    this.bus ??= import('./bus.js').then(({ connectToSession }) => connectToSession(this.programs));
    const service = this.started[name] ?? this.bus.then<ServiceTypes[Name]>(this.starters[name]);
    Object.assign(this.started, { [name]: service });
    return service;
  }
}
