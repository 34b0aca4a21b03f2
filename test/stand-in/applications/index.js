export function installApplications() {}
