import type { MessageBus } from 'dbus-native';
import type { Environment } from '../../system/environment.js';
import { isNoAnswer } from '../no-answer.js';
import { SERVICE_NAMES, type DesktopServices, type ServiceName, type ServiceTypes } from './services.js';

/** The same service of several buses, as one. */
const JOINED: { [Name in ServiceName]: (all: readonly ServiceTypes[Name][]) => ServiceTypes[Name] } = {
  notifications: (all) => ({
    sent: async () => (await Promise.all(all.map((each) => each.sent()))).flat(),
    async answer(notification, key) {
      for (const each of all)
        if ((await each.sent()).includes(notification)) await each.answer(notification, key);
    },
  }),
  tray: (all) => ({
    async icons(limitMs) {
      const answers = await Promise.all(all.map((each) => each.icons(limitMs)));
      const icons = answers.flatMap((answer) => (isNoAnswer(answer) ? [] : answer));
      return answers.find(isNoAnswer) ?? icons;
    },
  }),
  opener: (all) => ({ opened: async () => (await Promise.all(all.map((each) => each.opened()))).flat() }),
};

/** The services of one private display. Their code is loaded only when one is asked for. */
export class PrivateServices implements DesktopServices {
  leadTo = (env: Environment): Environment => env;
  private bus?: Promise<MessageBus>;
  private other?: PrivateServices;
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

  async get<Name extends ServiceName>(name: Name): Promise<ServiceTypes[Name]> {
    if (!this.other) return this.own(name);
    return JOINED[name](await Promise.all([this.own(name), this.other.get(name)]));
  }

  /** A sandbox has a bus of its own. From now on each service runs on both, and answers for both. */
  async extendTo(other: PrivateServices): Promise<void> {
    this.other = other;
    await Promise.all(SERVICE_NAMES.filter((name) => name in this.started).map((name) => other.get(name)));
  }

  private own<Name extends ServiceName>(name: Name): Promise<ServiceTypes[Name]> {
    this.bus ??= import('./bus.js').then(({ connectToSession }) => connectToSession(this.programs));
    const service = this.started[name] ?? this.bus.then<ServiceTypes[Name]>(this.starters[name]);
    Object.assign(this.started, { [name]: service });
    return service;
  }
}
