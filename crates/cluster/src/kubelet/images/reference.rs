//! The name of an image: `registry.example.com/team/app:1.2@sha256:…`.

const LONGEST_TAG: usize = 128;

pub(crate) struct Reference<'a> {
    /// Without Docker Hub's `docker.io/library/`.
    pub repository: &'a str,
    pub tag: &'a str,
}

impl<'a> Reference<'a> {
    /// Splits a name, valid or not.
    pub fn new(image: &'a str) -> Self {
        let name = image.split_once('@').map_or(image, |(name, _)| name);
        let (name, tag) = name.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).unwrap_or((name, "latest"));
        let name = name.strip_prefix("docker.io/").unwrap_or(name);
        Self { repository: name.strip_prefix("library/").unwrap_or(name), tag }
    }

    pub fn parse(image: &'a str) -> Result<Self, String> {
        let reference = Self::new(image);
        let (tag, path) = (reference.tag, reference.path());
        if path.contains(|c: char| c.is_ascii_uppercase()) {
            let name = reference.hub_path();
            return Err(format!("invalid reference format: repository name ({name}) must be lowercase"));
        }
        let is_plain = |text: &str| text.bytes().all(|c| c.is_ascii_alphanumeric() || b"._-".contains(&c));
        let is_edge = |c: char| c.is_ascii_alphanumeric();
        let is_part = |part: &str| is_plain(part) && part.starts_with(is_edge) && part.ends_with(is_edge);
        let is_tag = is_plain(tag) && (1..=LONGEST_TAG).contains(&tag.len()) && !tag.starts_with(['.', '-']);
        let is_host = reference.registry().is_none_or(|host| host.split(':').all(is_part));
        let is_digest = image.split_once('@').is_none_or(|(_, digest)| {
            digest
                .strip_prefix("sha256:")
                .is_some_and(|hex| hex.len() == 64 && hex.bytes().all(|c| c.is_ascii_hexdigit()))
        });
        let is_valid = is_host && path.split('/').all(is_part) && is_tag && is_digest;
        if is_valid { Ok(reference) } else { Err("invalid reference format".into()) }
    }

    /// `None` for Docker Hub.
    pub fn registry(&self) -> Option<&'a str> {
        let (first, _) = self.repository.split_once('/')?;
        (first.contains(['.', ':']) || first == "localhost").then_some(first)
    }

    fn path(&self) -> &'a str {
        &self.repository[self.registry().map_or(0, |host| host.len() + 1)..]
    }

    fn hub_path(&self) -> String {
        if self.repository.contains('/') { self.path().into() } else { format!("library/{}", self.repository) }
    }

    /// `docker.io/library/nginx:1.25`
    pub fn in_full(&self) -> String {
        format!("{}/{}:{}", self.registry().unwrap_or("docker.io"), self.hub_path(), self.tag)
    }
}

#[cfg(test)]
mod tests {
    use super::Reference;

    fn full(image: &str) -> String {
        Reference::parse(image).map_or_else(|error| error, |reference| reference.in_full())
    }

    #[test]
    fn a_short_name_stands_for_docker_hub() {
        assert_eq!(full("nginx"), "docker.io/library/nginx:latest");
        assert_eq!(full("docker.io/library/nginx:1.25"), "docker.io/library/nginx:1.25");
        assert_eq!(full("team/app:v1"), "docker.io/team/app:v1");
        assert_eq!(full("localhost:5000/app"), "localhost:5000/app:latest");
    }

    #[test]
    fn a_name_that_no_registry_takes_is_refused() {
        assert_eq!(full("Nginx:1"), "invalid reference format: repository name (library/Nginx) must be lowercase");
        for image in ["nginx:", "nginx：1.25", "a b", "https://hub/app", "nginx:1:2", "<image>", "nginx@sha256:1"] {
            assert_eq!(full(image), "invalid reference format", "{image}");
        }
    }
}
