package backtrack.cli;

import picocli.CommandLine;

/** The version that the build wrote into the jar. */
final class VersionProvider implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
        String version = getClass().getPackage().getImplementationVersion();
        return new String[] {"backtrack " + (version == null ? "(not packaged)" : version)};
    }
}
