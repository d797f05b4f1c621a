//! A pod's volumes, and where its containers mount them.

use super::{Container, Workload, WorkloadKind};
use crate::manifest::{Answer, Field, same_text};

/// An entry of `volumes`.
#[derive(Clone, Copy)]
pub struct Volume<'a> {
    pub name: Field<'a>,
    pub claim: Field<'a>,
    entry: Field<'a>,
}

/// An entry of `volumeMounts`.
#[derive(Clone, Copy)]
pub struct Mount<'a> {
    pub name: Field<'a>,
    pub path: Field<'a>,
    pub sub_path: Field<'a>,
    pub sub_path_expr: Field<'a>,
}

impl Mount<'_> {
    pub fn is_of_whole_volume(self) -> bool {
        [self.sub_path, self.sub_path_expr].iter().all(|part| part.text_or("") == Some(""))
    }

    /// Whether the mount covers the container's whole file system. A relative path starts from the root too.
    pub fn is_over_root(self) -> bool {
        let is_root = |path: &str| !path.is_empty() && path.split('/').all(|part| matches!(part, "" | "."));
        self.path.text().is_some_and(is_root)
    }
}

impl<'a> Volume<'a> {
    /// Its source, if the kubelet writes the volume's files and mounts it read-only.
    pub fn config_source(self) -> Option<Field<'a>> {
        let sources = ["configMap", "secret", "projected", "downwardAPI"].map(|key| self.entry.get(key));
        sources.into_iter().find(|source| source.is_set())
    }

    /// The mappings that may have a `configMap` or a `secret`: each projected source, and the entry itself.
    pub(super) fn source_holders(self) -> impl Iterator<Item = Field<'a>> {
        self.entry.at("projected.sources").items().chain([self.entry])
    }

    /// Whether `path` can only be a file of the volume, not a directory. False for volumes
    /// whose contents we can't see.
    pub fn has_file_at(self, path: &str) -> bool {
        let Some(source) = self.config_source() else { return false };
        let projections = source.get("sources").items().flat_map(Field::entries).map(|(_, part)| part);
        let items = projections.chain([source]).flat_map(|part| part.get("items").items().chain([part]));
        let mut files = items.map(|item| item.get("path")).filter(|file| file.is_set());
        segments(path).next().is_some_and(|first| first != "..data")
            && files.all(|file| file.text().is_some_and(|file| !is_below(file, path)))
    }
}

impl<'a> Container<'a> {
    pub fn mounts(self) -> impl Iterator<Item = Mount<'a>> {
        self.field.get("volumeMounts").items().map(|entry| Mount {
            name: entry.get("name"),
            path: entry.get("mountPath"),
            sub_path: entry.get("subPath"),
            sub_path_expr: entry.get("subPathExpr"),
        })
    }

    /// The innermost mount that holds the mount point of `inner`.
    pub fn mount_around(self, inner: Mount) -> Option<Mount<'a>> {
        let path = inner.path.text()?;
        let around = self.mounts().filter_map(|mount| Some((mount, mount.path.text()?)));
        let around = around.filter(|(_, outer)| is_below(path, outer));
        around.max_by_key(|(_, outer)| segments(outer).count()).map(|(mount, _)| mount)
    }
}

impl<'a> Workload<'a> {
    /// The entries of `volumes`, less those that a claim template of the same name replaces.
    pub fn volumes(&self) -> impl Iterator<Item = Volume<'a>> {
        let volumes = self.pod.spec.get("volumes").items().map(|entry| Volume {
            name: entry.get("name"),
            claim: entry.at("persistentVolumeClaim.claimName"),
            entry,
        });
        volumes.filter(|volume| !self.claim_template_names().any(|name| name.same_value(volume.name)))
    }

    pub fn claim_template_names(&self) -> impl Iterator<Item = Field<'a>> {
        let templates = self.object.at("spec.volumeClaimTemplates").items();
        templates.filter(|_| self.kind == WorkloadKind::StatefulSet).map(|claim| claim.at("metadata.name"))
    }

    pub fn volume_names(&self) -> impl Iterator<Item = Field<'a>> {
        self.volumes().map(|volume| volume.name).chain(self.claim_template_names())
    }

    pub fn has_volume(&self, name: &str) -> Answer {
        let matches = |own: Field| own.raw().map_or(Answer::Unknown, |own| same_text(own, name));
        let is_open = self.object.is_fragment()
            || Self::is_partial(self.object)
            || self
                .volume_lists()
                .any(|list| list.is_set() && !list.node().is_some_and(|node| node.is_seq()));
        let found = Answer::any(self.volume_names().map(matches));
        if is_open { found.or(Answer::Unknown) } else { found }
    }

    pub fn volume_of(&self, mount: Mount) -> Option<Volume<'a>> {
        self.volumes().find(|volume| volume.name.same_value(mount.name))
    }

    /// The kubelet sets up only the volumes that a container uses.
    pub fn uses_volume(&self, volume: Volume) -> bool {
        self.used_volume_names().any(|name| name.same_value(volume.name))
    }

    /// The name in each mount and device of each container.
    pub fn used_volume_names(&self) -> impl Iterator<Item = Field<'a>> {
        let lists = self
            .pod
            .every_container()
            .flat_map(|c| ["volumeMounts", "volumeDevices"].map(|key| c.field.get(key)));
        lists.flat_map(Field::items).map(|entry| entry.get("name"))
    }
}

pub(super) fn segments(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|segment| !matches!(*segment, "" | "."))
}

pub(super) fn is_below(path: &str, directory: &str) -> bool {
    let mut rest = segments(path);
    segments(directory).all(|segment| rest.next() == Some(segment)) && rest.next().is_some()
}

pub(super) fn is_at_or_below(path: &str, directory: &str) -> bool {
    segments(path).eq(segments(directory)) || is_below(path, directory)
}
