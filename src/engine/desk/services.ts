// Starts the services of a private display that a sequence uses.
import {
  SERVICE_NAMES,
  type DesktopServices,
  type ServiceName,
  type ServiceTypes,
} from '../../desktop/services/services.js';
import type { Need } from '../../language/definition.js';

export class Services {
  /** For each that has been started, whether a program was launched before it. */
  private readonly wasLate = new Map<ServiceName, boolean>();

  constructor(private readonly provider: DesktopServices) {}

  /** To be called before the steps, since a program looks for a service when it starts. */
  async provide(needs: ReadonlySet<Need>, hasLaunched: boolean): Promise<void> {
    const missing = SERVICE_NAMES.filter((name) => needs.has(name) && !this.wasLate.has(name));
    for (const name of missing) this.wasLate.set(name, hasLaunched);
    await Promise.all(missing.map((name) => this.get(name)));
  }

  get<Name extends ServiceName>(name: Name): Promise<ServiceTypes[Name]> {
    return this.provider.get(name);
  }

  /** Why the service may have missed something. That can happen only where steps come in several calls. */
  doubtAbout(name: ServiceName): string | undefined {
    if (!this.wasLate.get(name)) return undefined;
    return (
      'a program was launched before any step used this key, so nothing was listening then. In a new session, use ' +
      `the key in the call that launches it, or give openSession the option services: ['${name}']`
    );
  }
}
