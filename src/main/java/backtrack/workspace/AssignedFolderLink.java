package backtrack.workspace;

import backtrack.platform.JsonObject;
import backtrack.platform.OutputFile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The default workspace's note of an assigned folder on this computer.
 *
 * @param assignment the assignment's id
 * @param learner the ID or the name of the learner
 * @param settled the versions of the workspace's own copies of the answers when the folder last
 *     looked at them. Only a copy that has changed since is work that the folder lacks.
 */
public record AssignedFolderLink(
        Path folder, String assignment, String learner, Set<String> settled) {
    private static final String FILE = "assigned-folders.json";

    public AssignedFolderLink {
        settled = Set.copyOf(settled);
    }

    /** The latest to be opened is first. A damaged list starts again when a folder is opened. */
    public static List<AssignedFolderLink> in(Path workspace) {
        try {
            List<AssignedFolderLink> links = new ArrayList<>();
            for (JsonFields link :
                    JsonFields.parse(Files.readAllBytes(workspace.resolve(FILE)))
                            .objects("folders")) {
                links.add(
                        new AssignedFolderLink(
                                Path.of(link.require("path", String.class)),
                                link.get("assignment", String.class, ""),
                                link.get("learner", String.class, ""),
                                link.texts("settled")));
            }
            return links;
        } catch (IOException | JsonFields.DamageException | InvalidPathException _) {
            return List.of();
        }
    }

    public static void save(Path workspace, List<AssignedFolderLink> links) {
        OutputFile.replace(
                workspace.resolve(FILE),
                JsonFields.bytes(
                        Map.of(
                                "folders",
                                links.stream().map(AssignedFolderLink::fields).toList())));
    }

    private JsonObject fields() {
        return new JsonObject()
                .with("path", folder.toString())
                .with("assignment", assignment)
                .with("learner", learner)
                .with("settled", settled.stream().sorted().toList());
    }
}
