package backtrack.cli.common;

import picocli.CommandLine;

/** The version that the build wrote into the jar. */
public final class VersionProvider implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
        String version = getClass().getPackage().getImplementationVersion();
        return new String[] {"backtrack " + (version == null ? "(not packaged)" : version)};
    }
}
