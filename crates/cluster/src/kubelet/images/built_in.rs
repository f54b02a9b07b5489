//! The images that every cluster can pull.

use super::{Ending, Image, ImageFile, Route};

const READY_FILE: &str = "/tmp/ready";

fn words(list: &str) -> Vec<String> {
    list.split_whitespace().map(String::from).collect()
}

fn lines(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}

pub(super) fn images() -> Vec<Image> {
    let mut images = vec![nginx(), busybox()];
    images.extend(taskboards());
    images
}

fn nginx() -> Image {
    let page = "<!DOCTYPE html>\n<html>\n<head>\n<title>Welcome to nginx!</title>\n</head>\n\
                <body>\n<h1>Welcome to nginx!</h1>\n</body>\n</html>\n";
    Image {
        name: "nginx".into(),
        tags: words("latest stable alpine 1.1# 1.2# 1.1#.# 1.2#.# 1.1#-alpine 1.2#-alpine 1.1#.#-alpine 1.2#.#-alpine"),
        programs: words("nginx docker-entrypoint.sh"),
        files: vec![ImageFile { path: "/usr/share/nginx/html/index.html".into(), text: page.into() }],
        ports: vec![80],
        web_root: "/usr/share/nginx/html".into(),
        other_paths: 404,
        ..Image::default()
    }
}

fn busybox() -> Image {
    Image {
        name: "busybox".into(),
        tags: words("latest stable 1.2# 1.3# 1.2#.# 1.3#.#"),
        command: words("sh"),
        programs: Vec::new(),
        ..Image::default()
    }
}

/// The book's own application. Each faulty version has one fault, which its tag does not give away.
fn taskboards() -> [Image; 11] {
    let health = Route { path: "/healthz".into(), while_cold: true, ..Route::default() };
    let readiness = Route { path: "/readyz".into(), needs_file: READY_FILE.into(), ..Route::default() };
    let home = Route { body: "TaskBoard {tag} on {pod}\n".into(), ..Route::default() };
    let sound = Image {
        name: "taskboard".into(),
        tags: words("1.0.0 1.0.1 1.1.0 2.0.0 latest"),
        user: 10001,
        programs: words("taskboard"),
        start_seconds: 1,
        warm_seconds: 1,
        ready_file: READY_FILE.into(),
        ports: vec![8080],
        paths: vec![health.clone(), readiness.clone(), home],
        other_paths: 404,
        memory_mi: 20,
        idle_millicores: 2,
        cpu_per_request: 5,
        log: lines("TaskBoard {tag} starting"),
        warm_log: lines("ready on port 8080"),
        stop_log: lines("SIGTERM received, shutting down"),
        ..Image::default()
    };
    let version = |tag: &str| Image { tags: words(tag), ..sound.clone() };
    let panic = Ending { after_seconds: 1, code: 2, log: lines("panic: migration 0042 failed: no such column: due") };
    let broken_home = Route { status: 500, body: "template not found: board.html\n".into(), ..Route::default() };
    [
        Image { warm_seconds: 20, log: lines("TaskBoard {tag} starting\nfilling the cache"), ..version("1.2.0") },
        Image { start_seconds: 45, log: lines("TaskBoard {tag} starting\nbuilding the index"), ..version("1.3.0") },
        Image { start_seconds: 2, exit: Some(panic), ..version("1.4.0") },
        Image { leak_mi_per_minute: 60, ..version("1.5.0") },
        Image { ready_file: String::new(), warm_log: lines("waiting for the search service"), ..version("1.6.0") },
        Image { paths: vec![health, readiness, broken_home], ..version("1.7.0") },
        Image { ignores_sigterm: true, ..version("1.8.0") },
        Image { hang_after_seconds: Some(60), ..version("1.9.0") },
        Image { needs_env: words("DATABASE_URL"), ..version("2.1.0") },
        Image { name: "registry.example.com/taskboard".into(), needs_pull_secret: true, ..sound.clone() },
        sound.clone(),
    ]
}
