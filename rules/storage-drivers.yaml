# Which storage attaches to one node at a time. rwo-rolling-update reads this.

# Provisioners and CSI drivers whose ReadWriteOnce volumes do.
disks:
  - csi.hetzner.cloud
  - cinder.csi.openstack.org
  - disk.csi.azure.com
  - dobs.csi.digitalocean.com
  - driver.longhorn.io
  - ebs.csi.aws.com
  - ebs.csi.eks.amazonaws.com
  - kubernetes.io/aws-ebs
  - kubernetes.io/azure-disk
  - kubernetes.io/cinder
  - kubernetes.io/gce-pd
  - pd.csi.storage.gke.io
  - "*rbd.csi.ceph.com"

# The same among the sources of a PersistentVolume.
diskSources: [awsElasticBlockStore, azureDisk, cinder, gcePersistentDisk]

# Words in the name of a driver, a volume source or a class that mean a network file system, or a
# node's own disk, to which the scheduler sends every pod that claims it.
notAttached:
  - azure-file
  - azurefile
  - ceph-filesystem
  - cephfs
  - cifs
  - efs
  - file.csi
  - filestore
  - fuse
  - gluster
  - host-path
  - hostpath
  - local
  - lustre
  - lvm
  - nfs
  - no-provisioner
  - smb
  - zfs
